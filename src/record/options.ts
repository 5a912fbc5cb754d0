import type { CheckOptions } from "../check/gate.ts";
import type { CheckReport } from "../check/report.ts";
import type { Workers } from "../config/config.ts";
import type { TestResult } from "../execution/results.ts";
import type { Observation } from "../runners/observation.ts";

/** What happens while tests run. */
export type TestEvent =
  /** The tests that are about to run. A run of affected tests may add more later. */
  | { readonly type: "plan"; readonly tests: readonly string[]; readonly workers: number }
  | { readonly type: "start"; readonly test: string }
  | { readonly type: "result"; readonly result: TestResult; readonly isQuarantined: boolean }
  /** A failed attempt, after which the test runs again. */
  | { readonly type: "retry"; readonly result: TestResult }
  /** No more tests will run. */
  | { readonly type: "end" }
  /** Something worth a line, such as why a slower method was taken. */
  | { readonly type: "notice"; readonly message: string };

export const MAX_SHARDS = 10_000;

/** One share of a run. */
export interface Shard {
  /** Which one, from 1. */
  readonly index: number;
  /** Of how many. */
  readonly count: number;
}

/** The tests that did not have to run. */
export interface Skipped {
  /** In byte order. */
  readonly tests: readonly string[];
  /** The sum of their usual durations. */
  readonly savedMs: number;
}

/** What `runTests` takes. */
export interface TestOptions extends CheckOptions {
  /** Test files or folders to run, absolute or relative to the project root. The rest of the report set is kept. */
  readonly paths?: readonly string[] | undefined;
  /** Runs only the tests that a change can reach, and carries the others' lines forward. */
  readonly affected?: boolean | undefined;
  /** Runs every test, and names the failures that `affected` would have skipped. */
  readonly verify?: boolean | undefined;
  /** Skips the tests that passed in the last, unfinished run, if no input has changed. */
  readonly resume?: boolean | undefined;
  /** Runs one share of the tests, for `merge` to join, and no check. */
  readonly shard?: Shard | undefined;
  /** A file with the JSON of `history`, by whose durations the shards are split. */
  readonly timings?: string | undefined;
  /** How often a failed test runs again, in place of `test.retries`. */
  readonly retries?: number | undefined;
  /** The report directory, in place of `test.reports`. */
  readonly output?: string | undefined;
  /** Seconds for each test, in place of `test.timeout`. */
  readonly timeout?: number | undefined;
  /** How many tests run at once, in place of `test.workers`. */
  readonly workers?: Workers | undefined;
  /** Runs the remaining tests after a failure. Nothing is published either way. */
  readonly keepGoing?: boolean | undefined;
  /** With `false`, stops once the report set is written. */
  readonly check?: boolean | undefined;
  /** Ends every runner and cleans up. The call then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Receives what the runner saw each test load and read or, without a test, what all of them share. */
  readonly onObservation?: ((test: string | undefined, observation: Observation) => void) | undefined;
  /** Receives progress. */
  readonly onEvent?: ((event: TestEvent) => void) | undefined;
}

/** What `runTests` did. */
export interface TestRun {
  /** Whether every test and the check passed. */
  readonly passed: boolean;
  /** The tests that ended, in byte order of their paths. */
  readonly results: readonly TestResult[];
  /** With `affected` or `resume`: the tests whose lines were carried forward. */
  readonly skipped?: Skipped | undefined;
  /** With `verify`: the tests that failed although selection would have skipped them. */
  readonly missed?: readonly string[] | undefined;
  /** The report directory, as configured, if a new set was published. */
  readonly published?: string;
  /** The check of the new set. */
  readonly check?: CheckReport;
}
