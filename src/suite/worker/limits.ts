import type { Problem } from "../../execution/reporters/reporter.ts";

/** How long the `afterEach` hooks of a case that timed out may take. */
export const CLEANING_SECONDS = 5;

export function timedOut(seconds: number): Problem {
  return { name: "TimeoutError", message: `Timed out after ${seconds} s` };
}

/** A longer delay overflows `setTimeout`, which then fires at once. */
export function delayOf(seconds: number): number {
  return Math.min(seconds * 1000, 2 ** 31 - 1);
}
