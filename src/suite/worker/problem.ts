import { inspect } from "node:util";
import type { Problem } from "../../execution/reporters/reporter.ts";
import { type Frames, isOwnFrame } from "./frames.ts";

const MAX_TEXT = 32 * 1024;
const MAX_CAUSES = 3;

/** By name, since each assertion library has a class of its own. Jest's `expect` is known by its result. */
export function isAssertionError(thrown: unknown): boolean {
  for (let link = thrown; typeof link === "object" && link !== null; link = Object.getPrototypeOf(link)) {
    if ([(link as Error).name, link.constructor?.name].some((name) => /^(Jest)?AssertionError$/.test(name))) {
      return true;
    }
  }
  return false;
}

/** Describes what was thrown, and finds the line of the test file that led to it. */
export function problemOf(thrown: unknown, frames: Frames, file: string | undefined): Problem {
  if (!isErrorLike(thrown)) return { name: "Error", message: `Threw ${shown(thrown)}` };
  const { actual, expected, operator, showDiff } = thrown as Error & Record<string, unknown>;
  const stack = String(thrown.stack ?? "");
  const line = frames.of(stack).find((frame) => frame.file === file)?.line;
  const isComparison = isAssertionError(thrown) && (actual !== undefined || expected !== undefined) &&
    showDiff !== false && !/match|throw|reject|^==$/i.test(String(operator));
  return {
    name: String(thrown.name ?? "Error"),
    message: shortened(thrown.message),
    stack: shortened(traceOf(thrown, MAX_CAUSES)),
    ...line !== undefined && { line },
    ...isComparison && { actual: shown(actual), expected: shown(expected) },
  };
}

function isErrorLike(thrown: unknown): thrown is Error {
  return typeof (thrown as Error | undefined)?.message === "string";
}

function traceOf(error: Error, causes: number): string {
  const calls = String(error.stack ?? "").split("\n").filter((text) => /^\s+at /.test(text) && !isOwnFrame(text));
  const inner = causes === 0 ? [] : [error.cause, ...error instanceof AggregateError ? error.errors : []];
  const explained = inner.filter((cause) => cause !== undefined).map((cause) =>
    `Caused by: ${isErrorLike(cause) ? `${cause.name}: ${cause.message}\n${traceOf(cause, causes - 1)}` : shown(cause)}`
  );
  return [...calls, ...explained].join("\n").trimEnd();
}

/** One item to a line, so that a diff points at the one that differs. */
function shown(value: unknown): string {
  const options = { depth: 20, sorted: true, compact: false, maxArrayLength: 1000, maxStringLength: MAX_TEXT };
  return shortened(inspect(value, options));
}

function shortened(text: string): string {
  return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}\n[${text.length - MAX_TEXT} more characters]` : text;
}
