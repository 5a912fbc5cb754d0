import { delimiter, dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { type Exit, type Launch, outputOf } from "../../execution/launch.ts";
import { ParityError } from "../../system/errors.ts";
import { foldersUpFrom } from "./project_install.ts";

/** The `PATH` of a package script: the project's own programs come first. */
export function scriptPath(cwd: string): string {
  const programs = foldersUpFrom(cwd).map((folder) => join(folder, "node_modules", ".bin"));
  return [...programs, Deno.env.get("PATH")].filter(Boolean).join(delimiter);
}

export function nodeLaunch(cwd: string, args: readonly string[], signal: AbortSignal): Launch {
  return { command: ["node", ...args], cwd, env: { PATH: scriptPath(cwd) }, signal };
}

/** Writes hooks, given by relative path, and returns their folder. */
export function writeHooks(scratch: string, hooks: Readonly<Record<string, string>>): string {
  // Frameworks neither transform nor measure what lies in a node_modules folder.
  const folder = join(scratch, "node_modules", "parity");
  for (const [name, text] of Object.entries(hooks)) {
    Deno.mkdirSync(dirname(join(folder, name)), { recursive: true });
    Deno.writeTextFileSync(join(folder, name), text);
  }
  return folder;
}

export function plainOutput(exit: Exit): string {
  return stripVTControlCharacters(outputOf(exit)).trim() || `Exit code ${exit.code}`;
}

/** The error for a framework that ended before it named its tests. */
export function startFailure(framework: string, cwd: string, exit: Exit): ParityError {
  if (exit.code === 127) {
    return new ParityError(`Cannot start ${framework}: "node" is not on PATH`, { hint: "Install Node.js." });
  }
  return new ParityError(`Cannot list the tests of ${framework} in ${cwd}`, { hint: plainOutput(exit) });
}
