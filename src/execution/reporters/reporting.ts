import { comparePaths } from "../../system/paths.ts";
import { isFailure, type Outcome, type TestResult } from "../results.ts";
import type { Counts, Reporter, Result, Subject, Summary } from "./reporter.ts";

/** Calls a reporter in the right order, and keeps the totals. */
export class Reporting<Test extends Subject = Subject> {
  readonly #reporter: Reporter<Test>;
  readonly #results: Result<Test>[] = [];
  readonly #since = performance.now();
  #workers = 1;

  constructor(reporter: Reporter<Test>) {
    this.#reporter = reporter;
  }

  start(run: { total: number; workers: number; seed?: number | undefined }): void {
    this.#workers = run.workers;
    this.#reporter.onRunStart?.({ ...run, workerId: 0 });
  }

  add(result: Result<Test>, workerId = 0): void {
    this.#results.push(result);
    this.#reporter.onTestComplete?.({ result, workerId });
  }

  /** `placeOf` orders the results of one file. */
  finish(
    { focus = false, placeOf = ({ line }: Test): number => line ?? 0 } = {},
  ): { summary: Summary; results: readonly Result<Test>[] } {
    const results = this.#results.toSorted(({ test: left }, { test: right }) =>
      comparePaths(left.file, right.file) || placeOf(left) - placeOf(right)
    );
    const counts = countsOf(results);
    const summary = { ...counts, focus };
    this.#reporter.onRunFinish?.({ summary, results, durationMs: performance.now() - this.#since, workerId: 0 });
    if (this.#workers > 1) this.#reporter.onParallelComplete?.({ counts, problemRows: results.filter(isProblem) });
    return { summary, results };
  }
}

export function isProblem({ status }: Result): boolean {
  return isFailure({ outcome: status });
}

export function countsOf(results: readonly Result[]): Counts {
  const count = (outcome: Outcome): number => results.filter(({ status }) => status === outcome).length;
  const [passed, failed, errored, skipped] = [count("pass"), count("fail"), count("error"), count("skip")];
  return { total: results.length, passed, failed, errored, skipped };
}

/** A test file's result, as reporters take it. */
export function resultOfTest(result: TestResult): Result {
  const { test, outcome, durationMs, output, attempts, flaky, timedOutAfter, cases } = result;
  const failed = cases.filter(isFailure).map(({ name }) => name);
  const error = timedOutAfter
    ? { name: "Timeout", message: `Timed out after ${timedOutAfter} s` }
    : outcome === "fail"
    ? { name: "Failure", message: failed.join("\n") || "The test failed" }
    : { name: "Error", message: "The test gave no answer" };
  const subject = { description: test, groupPath: [], file: test };
  return { test: subject, status: outcome, durationMs, output, attempts, flaky, ...isFailure(result) && { error } };
}
