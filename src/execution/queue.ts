import { attempt } from "./attempt.ts";
import type { Batch, Planner } from "./batch.ts";
import { dispatch } from "./dispatch.ts";
import { type Job, Manifest } from "./manifest.ts";
import { contendedResources, planApart } from "./plan_apart.ts";
import { isFailure, outcomeOf, type TestResult } from "./results.ts";
import { Retries } from "./retries.ts";

export interface QueueOptions {
  readonly workers: number;
  readonly timeoutSeconds: number;
  /** Runs the remaining tests after a failure. */
  readonly keepGoing: boolean;
  readonly signal: AbortSignal;
  /** The file that holds the queue, which is replaced. The default is memory. */
  readonly manifest?: string | undefined;
  /** How often a failed test is planned again before it counts. */
  readonly retries?: number | undefined;
  /** Tests that share a name never run at the same time. */
  resourcesOf?(test: string): readonly string[];
  /** Whether the run goes on after this test's failure. */
  isTolerated?(test: string): boolean;
  /** Called for each attempt. */
  onStart(test: string): void;
  /** Called with a failed attempt that does not count. */
  onRetry?(result: TestResult): void;
  onResult(result: TestResult): void;
}

interface BatchJob extends Job {
  readonly batch: Batch;
}

/** Runs tests, and settles only when every process is gone. The first failure stops the rest, unless `keepGoing`. */
export async function runQueue(tests: readonly string[], plan: Planner, options: QueueOptions): Promise<void> {
  const { workers, resourcesOf = () => [] } = options;
  using manifest = await Manifest.open<BatchJob>(options.manifest, { signal: options.signal });
  const contended = contendedResources(workers > 1 ? tests : [], resourcesOf);
  const retries = new Retries(options.retries ?? 0);
  const stop = new AbortController();

  const enqueue = async (waiting: readonly string[]): Promise<void> => {
    const jobs = (await planApart(waiting, plan, workers, (test) => contended.has(test))).map((batch) => ({
      batch,
      name: batch.tests.join("\n"),
      size: Math.min(batch.workers ?? 1, workers),
      holdings: [
        ...batch.resource === undefined ? [] : [`runner ${batch.resource}`],
        ...batch.tests.flatMap((test) => contended.get(test) ?? []).map((name) => `resource ${name}`),
      ],
    }));
    manifest.exclude(jobs.flatMap(({ holdings }) => holdings.map((holding) => [holding, holding] as const)));
    manifest.add(jobs);
  };
  const onFailure = (test: string): void => {
    if (!options.keepGoing && !options.isTolerated?.(test)) stop.abort();
  };
  const onTimeout = (late: readonly string[]): void =>
    late.filter((test) => !retries.remainFor(test)).forEach(onFailure);

  const work = async ({ batch }: BatchJob, worker: number, signal: AbortSignal): Promise<void> => {
    const outcomes: { name: string; outcome: TestResult["outcome"] }[] = [];
    const again = new Set<string>();
    const onResult = (attempted: TestResult): void => {
      outcomes.push({ name: attempted.test, outcome: attempted.outcome });
      const result = retries.settle(attempted);
      if (!result) return again.add(attempted.test), options.onRetry?.(attempted);
      again.delete(result.test);
      if (isFailure(result)) onFailure(result.test);
      options.onResult(result);
    };
    for (const test of await attempt(batch, { ...options, signal, onResult, onTimeout })) again.add(test);
    if (outcomes.length === 0 && signal.aborted) return;
    manifest.finish(worker, outcomeOf(!outcomes.some(isFailure), outcomes), outcomes);
    if (again.size > 0 && !signal.aborted) await enqueue(batch.tests.filter((test) => again.has(test)));
  };

  await enqueue(tests);
  await dispatch(manifest, { workers, signal: AbortSignal.any([options.signal, stop.signal]), work })
    .finally(() => options.signal.throwIfAborted());
}
