import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Arguments, valuesOf, wordsOf } from "../arguments.ts";
import type { RunnerContext } from "../runner.ts";
import { launchDeno } from "./deno_process.ts";

const RESOLVING =
  /^(-c|-I|--((no-)?(config|lock)|import-map|no-remote|no-npm|node-modules-(dir|linker)|vendor|frozen.*|cert|(allow|deny)-import|unstable.*))$/;

/** The options of `test.args` that decide what an import means. */
export function resolvingOptions(args: Arguments): string[] {
  return wordsOf(args, (name) => RESOLVING.test(name));
}

export function checksTypes({ options }: Arguments): boolean {
  return !options.some(({ name, value }) => name === "--no-check" && value === undefined);
}

/** Whether `deno test` would accept the types of these tests. */
export async function checkTypes(context: RunnerContext, args: Arguments, tests: readonly string[]): Promise<boolean> {
  if (tests.length === 0 || !checksTypes(args)) return true;
  const { root, cwd, scratch, signal } = context;
  const options = [
    ...resolvingOptions(args),
    ...wordsOf(args, (name) => /^--(conditions|cached-only)$/.test(name)),
    ...valuesOf(args, "--check").includes("all") ? ["--all"] : [],
  ];
  const files = tests.map((test) => pathToFileURL(join(root, test)).href);
  const { code } = await launchDeno(["check", ...options, ...files], cwd, { folder: scratch, signal });
  signal.throwIfAborted();
  return code === 0;
}
