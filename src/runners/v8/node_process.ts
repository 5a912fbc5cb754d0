import { join } from "node:path";
import { type Exit, outputOf } from "../../execution/launch.ts";
import { ParityError, unlessMissing } from "../../system/errors.ts";
import { readText } from "../../system/files.ts";
import { writeHooks } from "../javascript/node_process.ts";

/** A command line for the `node` on PATH, free of any test run that Parity itself is part of. */
export function nodeCommand(args: readonly string[], coverageFolder?: string): string[] {
  const coverage = coverageFolder ? [`NODE_V8_COVERAGE=${coverageFolder}`] : ["-u", "NODE_V8_COVERAGE"];
  // Even with an empty value of this variable, `node --test` runs nothing.
  return ["env", "-u", "NODE_TEST_CONTEXT", ...coverage, "node", ...args];
}

/** Writes a hook where Node's coverage tools neither instrument nor report it, and gives its path. */
export function writeHook(scratch: string, name: string, text: string): string {
  return join(writeHooks(scratch, { [name]: text }), name);
}

/** The JSON that a hook wrote, or `undefined` if it never got that far. */
export function readAnswer<Answer>(path: string): Answer | undefined {
  return unlessMissing(() => JSON.parse(readText(path)));
}

/** The error for a Node process that did not do its job. */
export function nodeFailure(message: string, exit: Exit): ParityError {
  return exit.code === 127 && exit.stderr.startsWith("env: ")
    ? new ParityError("Cannot find node on PATH", {
      hint: "Install Node.js 20 or later: https://nodejs.org/en/download",
    })
    : new ParityError(message, { hint: outputOf(exit) || `Exit code ${exit.code}` });
}
