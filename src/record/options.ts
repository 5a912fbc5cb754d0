import type { CheckOptions } from "../check/gate.ts";
import type { CheckReport } from "../check/report.ts";
import type { Workers } from "../config/config.ts";
import type { TestResult } from "../execution/results.ts";
import type { Observation } from "../runners/observation.ts";

/** What happens while tests run. */
export type TestEvent =
  /** The tests that are about to run. */
  | { readonly type: "plan"; readonly tests: readonly string[] }
  | { readonly type: "start"; readonly test: string }
  | { readonly type: "result"; readonly result: TestResult }
  /** No more tests will run. */
  | { readonly type: "end" }
  /** Something worth a line, such as why a slower method was taken. */
  | { readonly type: "notice"; readonly message: string };

/** What `runTests` takes. */
export interface TestOptions extends CheckOptions {
  /** Test files or folders to run, absolute or relative to the project root. The rest of the report set is kept. */
  readonly paths?: readonly string[] | undefined;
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
  /** The report directory, as configured, if a new set was published. */
  readonly published?: string;
  /** The check of the new set. */
  readonly check?: CheckReport;
}
