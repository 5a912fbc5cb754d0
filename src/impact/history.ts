import { loadConfig, type ProjectOptions } from "../config/load.ts";
import { readHistory, type RunHistory, type TestHistory } from "../store/history.ts";
import { Store } from "../store/store.ts";

/** What `history` takes. */
export interface HistoryOptions extends ProjectOptions {
  /** Keeps only the flaky tests. */
  readonly flaky?: boolean | undefined;
  /** Orders the tests from the slowest down, and keeps this many. */
  readonly slowest?: number | undefined;
}

/** What the store remembers of past runs. */
export interface History {
  /** In byte order, unless `slowest` is given. */
  readonly tests: readonly TestHistory[];
  /** Oldest first. */
  readonly runs: readonly RunHistory[];
}

/** Gives each test's failure rate, timing and flakiness, and the latest runs. */
export function history(options: HistoryOptions = {}): History {
  const { flaky, slowest } = options;
  using store = new Store(loadConfig(options).root, options.onWarning);
  const { tests, runs } = readHistory(store);
  const kept = tests.filter((test) => !flaky || test.flaky);
  return { tests: slowest ? kept.sort((left, right) => right.meanMs - left.meanMs).slice(0, slowest) : kept, runs };
}
