import { timerDelay } from "../system/time_limit.ts";
import type { Batch } from "./batch.ts";
import type { TestResult } from "./results.ts";

/** A framework may compile or convert for a while with no test running, however short the tests' own limit is. */
const MIN_IDLE_SECONDS = 300;

export interface AttemptOptions {
  readonly timeoutSeconds: number;
  readonly signal: AbortSignal;
  onStart(test: string): void;
  onResult(result: TestResult): void;
  /** Called as a limit is reached, before the processes have ended and the result is known. */
  onTimeout(tests: readonly string[]): void;
}

/** Runs one batch under the time limit, and gives the tests that it left without a result through no fault of theirs. */
export async function attempt(batch: Batch, options: AttemptOptions): Promise<string[]> {
  const stop = new AbortController();
  const signal = AbortSignal.any([options.signal, stop.signal]);
  const owed = new Set(batch.tests);
  const running = new Map<string, { since: number; timer: ReturnType<typeof setTimeout> }>();
  let expired: { tests: string[]; seconds: number } | undefined;

  const limit = (seconds: number, tests: () => string[]): ReturnType<typeof setTimeout> =>
    setTimeout(() => {
      if (signal.aborted) return;
      expired = { tests: tests(), seconds };
      stop.abort();
      options.onTimeout(expired.tests);
    }, timerDelay(seconds));
  const limitIdleness = (): ReturnType<typeof setTimeout> =>
    limit(Math.max(options.timeoutSeconds, MIN_IDLE_SECONDS), () => [...owed][0] ? [...owed] : batch.tests.slice(-1));
  let idleTimer = limitIdleness();

  let output: string;
  try {
    output = await batch.run({
      signal,
      started(test) {
        if (signal.aborted || !owed.has(test) || running.has(test)) return;
        clearTimeout(idleTimer);
        running.set(test, { since: performance.now(), timer: limit(options.timeoutSeconds, () => [test]) });
        options.onStart(test);
      },
      finished(result) {
        // A runner that is being stopped reports failures that are our doing.
        if (signal.aborted || !owed.delete(result.test)) return;
        clearTimeout(running.get(result.test)?.timer);
        if (running.delete(result.test) && running.size === 0) idleTimer = limitIdleness();
        options.onResult(result);
      },
    });
  } catch (error) {
    if (!signal.aborted) throw error;
    output = "";
  } finally {
    clearTimeout(idleTimer);
    for (const { timer } of running.values()) clearTimeout(timer);
  }

  if (!expired && signal.aborted) return [];
  const blamed = expired?.tests ?? [...(running.size > 0 ? running.keys() : owed)];
  for (const test of blamed) {
    owed.delete(test);
    const durationMs = performance.now() - (running.get(test)?.since ?? performance.now());
    const timeout = expired && { timedOutAfter: expired.seconds };
    options.onResult({ test, outcome: "error", durationMs, cases: [], output, ...timeout });
  }
  return [...owed];
}
