import type { TestResult } from "./results.ts";

/** How a running batch talks to the queue. */
export interface BatchControl {
  /** Aborts at a timeout, at another test's failure or at an interrupt. Pass it to `launch`. */
  readonly signal: AbortSignal;
  /** Starts the test's clock. */
  started(test: string): void;
  /** Stops the test's clock. Only the first result of a test counts. */
  finished(result: TestResult): void;
}

/** Tests that one invocation runs: a single test, or many where the framework schedules files itself. */
export interface Batch {
  readonly tests: readonly string[];
  /** How many workers it keeps busy. The default is one. */
  readonly workers?: number;
  /** Batches that name the same resource never overlap. */
  readonly resource?: string | undefined;
  /**
   * Resolves, once its processes are gone, to the output that explains any test left without a result.
   * A rejection ends the whole run.
   */
  run(control: BatchControl): Promise<string>;
}

/** Splits tests into batches, in the order to start them. Called again for the tests that a broken batch left. */
export type Planner = (tests: readonly string[], workers: number) => readonly Batch[] | Promise<readonly Batch[]>;
