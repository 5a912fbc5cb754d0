import { launch, NOT_FOUND, outputOf } from "../execution/launch.ts";
import { ParityError } from "../system/errors.ts";
import type { RunnerContext } from "./runner.ts";

/** An answer is useless without its start, so it may be far longer than a test's output. */
export const ANSWER_LIMIT = 256 * 1024 * 1024;

export interface Question {
  readonly command: readonly string[];
  /** The default is the runner's folder. */
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  /** The message if the tool fails. Its output becomes the hint. */
  readonly failure: string;
  /** The hint if the tool is not on the path. */
  readonly install?: string;
}

/** Runs a tool outside any test, and gives its standard output. */
export async function ask(context: Pick<RunnerContext, "cwd" | "signal">, question: Question): Promise<string> {
  const { command, cwd = context.cwd, env, failure, install } = question;
  const exit = await launch({ command, cwd, env, signal: context.signal, outputLimit: ANSWER_LIMIT });
  context.signal.throwIfAborted();
  if (exit.code === 0) return exit.stdout;
  if (exit.code === NOT_FOUND && install) throw new ParityError(`Cannot find "${command[0]}"`, { hint: install });
  // Standard output may be meant for a program.
  throw new ParityError(failure, { hint: exit.stderr.trim() || outputOf(exit) });
}
