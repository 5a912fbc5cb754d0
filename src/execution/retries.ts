import { isFailure, type TestResult } from "./results.ts";

/** Counts each test's attempts, and tells a failure that counts from one that earns another attempt. */
export class Retries {
  readonly #limit: number;
  readonly #failures = new Map<string, number>();
  readonly #settled = new Set<string>();

  constructor(limit: number) {
    this.#limit = limit;
  }

  remainFor(test: string): boolean {
    return !this.#settled.has(test) && (this.#failures.get(test) ?? 0) < this.#limit;
  }

  /** Gives the test's final result, or `undefined` if it is to run again. */
  settle(result: TestResult): TestResult | undefined {
    const { test, outcome } = result;
    const attempts = (this.#failures.get(test) ?? 0) + 1;
    if (isFailure(result) && this.remainFor(test)) return void this.#failures.set(test, attempts);
    this.#settled.add(test);
    if (this.#limit === 0) return result;
    return { ...result, attempts, ...attempts > 1 && outcome === "pass" && { flaky: true } };
  }
}
