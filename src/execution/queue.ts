import { attempt } from "./attempt.ts";
import type { Batch, Planner } from "./batch.ts";
import { isFailure, type TestResult } from "./results.ts";

export interface QueueOptions {
  readonly workers: number;
  readonly timeoutSeconds: number;
  /** Runs the remaining tests after a failure. */
  readonly keepGoing: boolean;
  readonly signal: AbortSignal;
  onStart(test: string): void;
  onResult(result: TestResult): void;
}

/** The batches that wait, and what the running ones hold. */
class Queue {
  readonly #waiting: Batch[] = [];
  readonly #resources = new Set<string | undefined>();
  readonly #workers: number;
  #busy = 0;

  constructor(workers: number) {
    this.#workers = workers;
  }

  add(batches: readonly Batch[]): void {
    for (const batch of batches) this.#waiting.push(batch);
  }

  /** Takes the first batch that has room and whose resource is free. */
  claim(): Batch | undefined {
    if (this.#busy >= this.#workers) return undefined;
    const index = this.#waiting.findIndex((batch) =>
      !this.#resources.has(batch.resource) && this.#busy + this.#size(batch) <= this.#workers
    );
    const [batch] = index < 0 ? [] : this.#waiting.splice(index, 1);
    if (!batch) return undefined;
    this.#busy += this.#size(batch);
    if (batch.resource !== undefined) this.#resources.add(batch.resource);
    return batch;
  }

  release(batch: Batch): void {
    this.#busy -= this.#size(batch);
    this.#resources.delete(batch.resource);
  }

  #size(batch: Batch): number {
    return Math.min(batch.workers ?? 1, this.#workers);
  }
}

/** Runs tests, and settles only when every process is gone. The first failure stops the rest, unless `keepGoing`. */
export async function runQueue(tests: readonly string[], plan: Planner, options: QueueOptions): Promise<void> {
  const queue = new Queue(options.workers);
  const stop = new AbortController();
  const signal = AbortSignal.any([options.signal, stop.signal]);
  const running = new Set<Promise<void>>();
  const errors: unknown[] = [];

  const onFailure = (): void => {
    if (!options.keepGoing) stop.abort();
  };
  const onResult = (result: TestResult): void => {
    if (isFailure(result)) onFailure();
    options.onResult(result);
  };
  const work = async (batch: Batch): Promise<void> => {
    try {
      const left = await attempt(batch, { ...options, signal, onResult, onTimeout: onFailure });
      if (left.length > 0 && !signal.aborted) queue.add(await plan(left, options.workers));
    } catch (error) {
      errors.push(error);
      stop.abort();
    } finally {
      queue.release(batch);
    }
  };

  queue.add(await plan(tests, options.workers));
  while (true) {
    for (let batch; !signal.aborted && (batch = queue.claim());) {
      const job: Promise<void> = work(batch).then(() => void running.delete(job));
      running.add(job);
    }
    if (running.size === 0) break;
    await Promise.race(running);
  }
  options.signal.throwIfAborted();
  if (errors.length > 0) throw errors[0];
}
