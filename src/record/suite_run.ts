import { type FileLines, type Measurement, mergeFileLines } from "../coverage/model.ts";
import { runQueue } from "../execution/queue.ts";
import { isFailure, type TestResult } from "../execution/results.ts";
import { fileOfTest } from "../ownership/naming.ts";
import type { UnblamedFailure } from "../runners/failures.ts";
import type { Observation } from "../runners/observation.ts";
import type { Standing } from "../store/history.ts";
import { ParityError } from "../system/errors.ts";
import { globMatcher } from "../system/globs.ts";
import type { OpenSuite } from "./open_suite.ts";
import type { Recording } from "./recording.ts";
import { resourceFinder } from "./resources.ts";
import { SuiteReports } from "./suite_reports.ts";

/** What has arrived of a test that is under way. */
interface Arrivals {
  readonly attempts: TestResult[];
  lines: Map<string, FileLines>;
  observation?: Observation | undefined;
  hasEnded?: boolean;
}

/** Runs tests of one suite, and takes each one's lines to the report set and its evidence to the journal. */
export class SuiteRun {
  readonly open: OpenSuite;
  readonly reports: SuiteReports;
  readonly results: TestResult[] = [];
  /** Each test's lines, if the run keeps them for a shard. A quarantined failure has none. */
  readonly lines: Map<string, Measurement | undefined> | undefined;
  /** What failed outside any test, beside a test that failed. */
  unblamed: UnblamedFailure | undefined;
  readonly #recording: Recording;
  readonly #arrivals = new Map<string, Arrivals>();
  readonly #isQuarantined: (test: string) => boolean;

  constructor(open: OpenSuite, recording: Recording) {
    const { writer, journal, options } = recording;
    const isListed = globMatcher(open.settings.quarantine);
    this.open = open;
    this.reports = new SuiteReports(open.suite, writer);
    this.lines = options.shard && new Map();
    this.#recording = recording;
    this.#isQuarantined = (test) => isListed(fileOfTest(test));
    open.listener = {
      measured: (test, files) => {
        const lines = this.#arrivals.get(test)?.lines;
        for (const [path, file] of files) lines?.set(path, mergeFileLines(lines.get(path), file));
      },
      observed: (test, observation) => {
        if (observation.failure) return void (this.unblamed ??= observation.failure);
        options.onObservation?.(test, observation);
        if (test === undefined) return journal.share(open, observation);
        const arrivals = this.#arrivals.get(test);
        if (arrivals) arrivals.observation = observation;
        if (arrivals?.hasEnded) this.#close(test);
      },
    };
  }

  get hasFailed(): boolean {
    return this.results.some((result) => isFailure(result) && !this.#isQuarantined(result.test));
  }

  /** Adds the lines of a test that passed, now or earlier. */
  report(test: string, lines: Measurement): void {
    this.reports.add(test, lines);
    this.lines?.set(test, lines);
  }

  async run(tests: readonly string[], standings: ReadonlyMap<string, Standing>): Promise<void> {
    if (tests.length === 0) return;
    const { suite: { kind, workers, timeoutSeconds, settings }, signal } = this.open;
    const { onEvent, keepGoing = false, verify = false } = this.#recording.options;
    const runner = await this.open.runner();
    for (const test of tests) this.#arrivals.set(test, { attempts: [], lines: new Map() });
    try {
      await runQueue(workers > 1 ? inStartingOrder(tests, standings) : tests, runner.plan, {
        workers,
        timeoutSeconds,
        keepGoing: keepGoing || verify,
        signal,
        retries: settings.retries,
        resourcesOf: resourceFinder(settings),
        isTolerated: this.#isQuarantined,
        onStart: (test) => {
          // Only the attempt that counts gives the lines.
          const arrivals = this.#arrivals.get(test);
          if (arrivals?.attempts.length) Object.assign(arrivals, { lines: new Map(), observation: undefined });
          onEvent?.({ type: "start", test });
        },
        onRetry: (
          result,
        ) => (this.#arrivals.get(result.test)?.attempts.push(result), onEvent?.({ type: "retry", result })),
        onResult: (result) => this.#end(result),
      });
    } finally {
      for (const test of tests) this.#close(test);
    }
    if (this.unblamed && !this.hasFailed) throw this.unblamed;
    if (!this.results.some(isFailure) && !this.reports.coversAnything && tests.length === this.open.tests.length) {
      throw new ParityError("The tests passed, but no line of any source was measured", {
        hint: kind.emptyCoverageHint,
      });
    }
  }

  #end(result: TestResult): void {
    const arrivals = this.#arrivals.get(result.test)!;
    arrivals.attempts.push(result);
    arrivals.hasEnded = true;
    this.results.push(result);
    this.#recording.options.onEvent?.({ type: "result", result, isQuarantined: this.#isQuarantined(result.test) });
    if (arrivals.observation) this.#close(result.test);
  }

  #close(test: string): void {
    const { attempts = [], lines = new Map(), observation } = this.#arrivals.get(test) ?? {};
    const last = attempts.at(-1);
    this.#arrivals.delete(test);
    if (!last) return;
    const listed = this.open.settings.runner === undefined ? lines : this.reports.withoutTests(lines);
    this.#recording.journal.add({ suite: this.open, attempts, lines: listed, observation });
    if (!isFailure(last)) return this.report(test, listed);
    this.reports.addFailure(test);
    this.lines?.set(test, undefined);
  }
}

/** Recent failures first, for an early answer; then the longest, so that no worker ends alone. New tests count as long. */
function inStartingOrder(tests: readonly string[], standings: ReadonlyMap<string, Standing>): string[] {
  const rank = (test: string): number[] => {
    const { hasFailed = false, failedRecently = false, meanMs = Number.MAX_SAFE_INTEGER } = standings.get(test) ?? {};
    return [Number(hasFailed) + Number(failedRecently), meanMs];
  };
  return tests.map((test) => ({ test, rank: rank(test) }))
    .sort(({ rank: left }, { rank: right }) => right[0]! - left[0]! || right[1]! - left[1]!)
    .map(({ test }) => test);
}
