import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { permissionFlags } from "../../execution/deno_flags.ts";
import { outputOf } from "../../execution/launch.ts";
import { ParityError } from "../../system/errors.ts";
import { isWithin } from "../../system/paths.ts";
import { type Arguments, wordsOf } from "../arguments.ts";
import { ANSWER_LIMIT } from "../ask.ts";
import { cannotList } from "../failures.ts";
import { placeHook } from "../hook_files.ts";
import type { RunnerContext } from "../runner.ts";
import { launchDeno } from "./deno_process.ts";
import listHook from "./list_hook.js" with { type: "text" };

/** These would run the project's code, wait for a debugger, or clash with the listing's own options. */
const NOT_FOR_LISTING =
  /^(-q|-L|--(preload|import|require|inspect.*|(no-)?check|parallel|reporter|quiet|log-level|permit-no-files))$/;

/** Has Deno name the files that it would run, as absolute paths. It starts an isolate for each, so it is slow. */
export async function listTests(context: RunnerContext, args: Arguments): Promise<string[]> {
  const { cwd, scratch, signal } = context;
  const hook = placeHook(scratch, "list_hook.js", listHook);
  const own = ["--no-check", "--parallel", "--permit-no-files", `--preload=${pathToFileURL(hook)}`];
  // The variable that keeps profiles in the scratch folder would otherwise have Deno apply its thresholds.
  const options = [
    ...own,
    "--coverage-raw-data-only",
    ...permissionFlags(context),
    ...wordsOf(args, (name) => !NOT_FOR_LISTING.test(name)),
  ];
  const exit = await launchDeno(["test", ...args.paths, ...options], cwd, { folder: scratch, signal }, {
    // Deno takes preloads from this variable too.
    env: { NODE_OPTIONS: "" },
    outputLimit: ANSWER_LIMIT,
  });
  signal.throwIfAborted();
  // Without its summary, Deno may have ended at the first file.
  if (exit.code !== 0 || !/^ok \| 0 passed/m.test(stripVTControlCharacters(exit.stdout))) {
    throw new ParityError(cannotList("Deno", cwd), { hint: exit.stderr.trim() || outputOf(exit) });
  }
  return [...exit.stdout.matchAll(/^PARITY_TEST (file:.*)$/gm)].map(([, url]) => fileURLToPath(url!))
    .filter((path) => !isWithin(join(context.root, ".parity"), path));
}
