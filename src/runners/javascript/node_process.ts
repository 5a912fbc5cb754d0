import { delimiter, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { type Exit, type Launch, NOT_FOUND } from "../../execution/launch.ts";
import { runnerVariable } from "../../execution/test_variables.ts";
import { ParityError, unlessMissing } from "../../system/errors.ts";
import { readText } from "../../system/files.ts";
import { foldersUpFrom } from "../../system/paths.ts";
import { failureOutput } from "../failures.ts";
import { placeHooks } from "../hook_files.ts";
import type { Place } from "../process_per_file.ts";
import { tracingEnv } from "./hooks/traces.mjs";

export interface NodeSettings {
  readonly env?: Readonly<Record<string, string>> | undefined;
  /** Where V8 writes its raw coverage. */
  readonly v8Folder?: string | undefined;
  /** The hook that starts the tracer, and where it writes. */
  readonly tracer?: { readonly hook: string; readonly log: string } | undefined;
}

/** The `PATH` of a package script: the project's own programs come first. */
export function scriptPath(cwd: string): string {
  const programs = foldersUpFrom(cwd).map((folder) => join(folder, "node_modules", ".bin"));
  return [...programs, Deno.env.get("PATH")].filter(Boolean).join(delimiter);
}

/** A command line for the `node` on PATH, free of any test run that Parity itself is part of. */
export function nodeCommand(args: readonly string[], v8Folder?: string): string[] {
  const coverage = v8Folder ? [`NODE_V8_COVERAGE=${v8Folder}`] : ["-u", "NODE_V8_COVERAGE"];
  // Even with an empty value of this variable, `node --test` runs nothing.
  return ["/usr/bin/env", "-u", "NODE_TEST_CONTEXT", ...coverage, "node", ...args];
}

/** Starts Node as a package script would. */
export function nodeLaunch(
  cwd: string,
  args: readonly string[],
  signal: AbortSignal,
  { env, v8Folder, tracer }: NodeSettings = {},
): Launch {
  const options = env?.NODE_OPTIONS ?? runnerVariable("NODE_OPTIONS");
  const tracing = tracer && tracingEnv(tracer.hook, tracer.log, options);
  return { command: nodeCommand(args, v8Folder), cwd, env: { ...env, ...tracing, PATH: scriptPath(cwd) }, signal };
}

/** Writes hooks, given by relative path, and returns their folder. */
export function writeHooks(scratch: string, hooks: Readonly<Record<string, string>>): string {
  // Frameworks neither transform nor measure what lies in a node_modules folder.
  return placeHooks(join(scratch, "node_modules", "parity"), hooks);
}

/** Writes one hook, and gives its path. */
export function writeHook(scratch: string, name: string, text: string): string {
  return join(writeHooks(scratch, { [name]: text }), name);
}

/** Where a hook is told to write its JSON. */
export function answerOf({ folder }: Place): string {
  return join(folder, "answer.json");
}

/** The JSON that a hook or a reporter wrote, or `undefined` if it never got that far. */
export function readAnswer<Answer>(path: string): Answer | undefined {
  return unlessMissing(() => JSON.parse(readText(path)));
}

export function plainOutput(exit: Exit): string {
  return stripVTControlCharacters(failureOutput(exit)).trim();
}

/** The error for a Node process that did not do its job. */
export function nodeFailure(message: string, exit: Exit): ParityError {
  if (exit.code !== NOT_FOUND || !/^\S*env: /.test(exit.stderr)) {
    return new ParityError(message, { hint: plainOutput(exit) });
  }
  return new ParityError("Cannot find node on PATH", {
    hint: "Install Node.js 20 or later: https://nodejs.org/en/download",
  });
}
