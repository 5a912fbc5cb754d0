import { join, resolve } from "node:path";
import { findProgram } from "../programs.ts";
import { type Job, type JobOrder, startJob } from "./kernel32.ts";
import type { ProcessRequest } from "./types.ts";
import { commandLine, SHELL_VARIABLES } from "./windows_shell.ts";

const POLL_MS = 4;
/** How long the processes of an ended job get to let go of their files. */
const STOP_MS = 5_000;
const NOT_FOUND = 127;
/** What a shell reports after SIGTERM. */
const ENDED = 143;
const ENV_PROGRAM = "/usr/bin/env";

/** Runs a program in a job object, which Windows empties when Parity closes it or is killed. */
export async function runInJob(request: ProcessRequest, start: (order: JobOrder) => Job = startJob): Promise<number> {
  const { cwd, files, signal } = request;
  const { command: [name = "", ...args], variables } = environmentOf(request);
  const valueOf = (variable: string): string | undefined => variables.get(variable.toUpperCase())?.[1];
  // Never one that the project has put in the way.
  const shell = join(Deno.env.get("SystemRoot") ?? "C:\\Windows", "System32", "cmd.exe");
  const path = name === "cmd.exe" ? shell : findProgram(name, { cwd, path: valueOf("PATH") ?? "" });
  if (path === undefined) {
    request.onStderr(new TextEncoder().encode(`env: ${name}: not found\n`));
    return NOT_FOUND;
  }
  const environment = [...variables].sort(([left], [right]) => left < right ? -1 : 1).map(([, pair]) => pair.join("="));
  if (environment.some((entry) => entry.includes("\0"))) throw new Error("a variable holds a NUL byte");

  using job = start({ ...commandLine(path, args, shell), cwd: resolve(cwd), environment, files });
  const waitUntil = async (isDone: () => boolean): Promise<void> => {
    for (let done = false; !done;) {
      done = isDone();
      const hasOutput = job.read(request.onStdout, request.onStderr);
      if (!done) await new Promise((resolve) => setTimeout(resolve, hasOutput ? 0 : POLL_MS));
    }
  };
  await waitUntil(() => signal.aborted || job.exitCode() !== undefined);
  const code = job.exitCode() ?? ENDED;
  job.terminate(ENDED);
  const deadline = performance.now() + STOP_MS;
  await waitUntil(() => job.isEmpty() || performance.now() > deadline);
  return code;
}

/**
 * The variables by their names in upper case, since `Path` and `PATH` are one. Windows has no `env` program, so what a
 * leading `/usr/bin/env -u NAME NAME=VALUE` asks for is done here.
 */
function environmentOf(
  { command, env, clearEnv }: ProcessRequest,
): { command: string[]; variables: Map<string, readonly [string, string]> } {
  const variables = new Map<string, readonly [string, string]>();
  const set = (name: string, value: string): void => void variables.set(name.toUpperCase(), [name, value]);
  for (const layer of [clearEnv ? {} : Deno.env.toObject(), env, SHELL_VARIABLES]) {
    for (const [name, value] of Object.entries(layer)) set(name, value);
  }
  const words = [...command];
  if (command[0] !== ENV_PROGRAM) return { command: words, variables };
  for (words.shift(); words[0] === "-u" || /^\w+=/.test(words[0] ?? "");) {
    const [name, ...value] = words.shift()!.split("=");
    if (name === "-u") variables.delete(words.shift()!.toUpperCase());
    else set(name!, value.join("="));
  }
  return { command: words, variables };
}
