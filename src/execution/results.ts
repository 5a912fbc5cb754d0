import type { Outcome } from "../store/run.ts";

export type { Outcome };

/** One test inside a test file. */
export interface CaseResult {
  /** The name that the framework gives it. */
  readonly name: string;
  /** How it ended. */
  readonly outcome: Outcome;
  /** How long it took, where the framework says. */
  readonly durationMs?: number | undefined;
}

/** How one test file ended. */
export interface TestResult {
  /** The project path of the test. */
  readonly test: string;
  /** `skip` only if no case ran. */
  readonly outcome: Outcome;
  /** Wall time. */
  readonly durationMs: number;
  /** Empty where the runner cannot see cases. */
  readonly cases: readonly CaseResult[];
  /** What explains a failure. Empty otherwise. */
  readonly output: string;
  /** The limit, in seconds, if the test ran into it. */
  readonly timedOutAfter?: number;
  /** How often it ran, where retries are allowed. */
  readonly attempts?: number;
  /** Whether it passed only on a retry. */
  readonly flaky?: boolean;
}

export function isFailure({ outcome }: { readonly outcome: Outcome }): boolean {
  return outcome === "fail" || outcome === "error";
}

/** The outcome of a test whose runner said that it succeeded or not. */
export function outcomeOf(succeeded: boolean, cases: readonly CaseResult[]): Outcome {
  if (!succeeded) return "fail";
  return cases.every((result) => result.outcome === "skip") ? "skip" : "pass";
}
