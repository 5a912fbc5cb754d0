import { messageOf, ParityError } from "../system/errors.ts";
import { platform } from "../system/platform/platform.ts";
import { redirected } from "../system/platform/posix_process.ts";
import type { StreamFiles } from "../system/platform/types.ts";
import { launchScope } from "./launch_scope.ts";
import { OutputTail } from "./output_tail.ts";

const OUTPUT_LIMIT = 256 * 1024;
/** The exit code for a program that was not found. */
export const NOT_FOUND = 127;

export const { shellCommand, shellQuote } = platform;

export interface Launch {
  /** The program and its arguments. No shell reads them. */
  readonly command: readonly string[];
  readonly cwd: string;
  /** Added to the inherited environment, or in a sandbox to the one that it grants. */
  readonly env?: Readonly<Record<string, string>> | undefined;
  /** By default there is no input, and the output is kept. */
  readonly files?: StreamFiles | undefined;
  /** Ends the whole process tree. `launch` then resolves as usual, with the output so far. */
  readonly signal: AbortSignal;
  /** How many bytes to keep from the end of each stream. */
  readonly outputLimit?: number;
}

export interface Exit {
  /** `NOT_FOUND`, the program's own, or 128 plus the signal that ended it. */
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs a program to its end, then ends the processes that it left. See docs/architecture.md. */
export function launch(options: Launch): Promise<Exit> {
  const { sandbox, env } = launchScope();
  const scoped = { ...options, env: { ...env, ...options.env } };
  if (!sandbox) return launchUnconfined(scoped);
  return sandbox.launch({ ...scoped, command: redirected(options.command, options.files), files: undefined });
}

/** Ignores the scope. Only for what makes a sandbox. With `clearEnv`, nothing is inherited. */
export async function launchUnconfined(options: Launch, clearEnv = false): Promise<Exit> {
  const { command, cwd, env = {}, files, signal, outputLimit = OUTPUT_LIMIT } = options;
  signal.throwIfAborted();
  const [stdout, stderr] = [new OutputTail(outputLimit), new OutputTail(outputLimit)];
  const sinks = { onStdout: stdout.push.bind(stdout), onStderr: stderr.push.bind(stderr) };
  try {
    const code = await platform.run({ command, cwd, env, clearEnv, files, signal, ...sinks });
    return { code, stdout: stdout.text(), stderr: stderr.text() };
  } catch (cause) {
    throw new ParityError(`Cannot start "${command[0]}" in ${cwd}: ${messageOf(cause)}`, { cause });
  }
}

/** What a process printed, standard error first. */
export function outputOf({ stdout, stderr }: Exit): string {
  return [stderr, stdout].map((text) => text.trimEnd()).filter(Boolean).join("\n");
}

/** A word of a command line that is shown to the user, quoted only if it must be. */
export function shellWord(text: string): string {
  return /^[\w./=-]+$/.test(text) ? text : shellQuote(text);
}
