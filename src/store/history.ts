import { sortedByPath } from "../system/paths.ts";
import { unpack } from "./packing.ts";
import { type Outcome, OUTCOMES, type RunResult } from "./run.ts";
import { Damage, type Store } from "./store.ts";

export const KEPT_RESULTS = 50;
export const KEPT_RUNS = 200;
/** A test that was flaky may be skipped again once this many results show no sign of it. */
const STEADY_RESULTS = 10;

type Entry = readonly [run: number, status: number, durationMs: number, inputs: string, isReported?: true];

/** A test's latest results. */
export interface TestHistory {
  /** Its path or, for a JUnit case that matched no file, its name. */
  readonly test: string;
  /** How many results are kept. */
  readonly runs: number;
  /** How many of them failed or errored. */
  readonly failures: number;
  /** From 0 to 1. */
  readonly failureRate: number;
  /** Wall time. */
  readonly meanMs: number;
  /** Whether it both passed and failed on the same inputs and environment. */
  readonly flaky: boolean;
  /** Oldest first. */
  readonly results: readonly { readonly status: Outcome; readonly durationMs: number }[];
}

/** One ingested run. */
export interface RunHistory {
  /** The key that it was ingested with. */
  readonly runId: string;
  /** A fingerprint of its environment. */
  readonly environment: string;
  /** When it was ingested, as an ISO date. */
  readonly at: string;
}

/** What history says of running a test now. */
export interface Standing {
  readonly hasFailed: boolean;
  readonly failedRecently: boolean;
  readonly isFlaky: boolean;
  readonly meanMs: number;
}

export function addHistory(
  store: Store,
  run: number,
  { test, status, durationMs, inputs = "", suite }: RunResult,
): void {
  const stored = store.get<{ results: string }>("SELECT results FROM history WHERE test = ?", test);
  const entry = [
    run,
    OUTCOMES.indexOf(status),
    Math.round(durationMs * 10) / 10,
    inputs.slice(0, 8),
    ...suite ? [] : [true],
  ];
  const results = [...stored ? entriesOf(stored.results) : [], entry].slice(-KEPT_RESULTS);
  store.run("INSERT OR REPLACE INTO history VALUES (?, ?, ?)", test, run, JSON.stringify(results));
}

/** Tests in byte order, and runs from the oldest on. */
export function readHistory(store: Store): { tests: TestHistory[]; runs: RunHistory[] } {
  return store.read(() => ({
    tests: sortedByPath(entriesByTest(store)).map(([test, entries]) => {
      const failures = entries.filter(failed).length;
      const results = entries.map(([, status, durationMs]) => ({ status: OUTCOMES[status]!, durationMs }));
      const runs = entries.length;
      return {
        test,
        runs,
        failures,
        failureRate: failures / runs,
        meanMs: meanOf(entries),
        flaky: isFlaky(entries),
        results,
      };
    }),
    runs: store.all<{ runId: string; environment: string; at: number }>(
      "SELECT run_id AS runId, environment, at FROM runs ORDER BY id",
    ).map(({ runId, environment, at }) => ({ runId, environment, at: new Date(at).toISOString() })),
  }));
}

export function readStandings(store: Store): Map<string, Standing> {
  return new Map(
    store.read(() => entriesByTest(store)).map(([test, entries]) => {
      const recent = entries.slice(-STEADY_RESULTS);
      // Another tool's pass may have been of other content, so it clears no failure and ends no flakiness.
      const counted = entries.filter((entry) => failed(entry) || !entry[4]);
      const last = counted.at(-1);
      const unsteady = entries.slice(entries.indexOf(counted.at(-STEADY_RESULTS) ?? entries[0]!));
      const hasFailed = !!last && failed(last);
      return [test, {
        hasFailed,
        failedRecently: recent.some(failed),
        isFlaky: isFlaky(unsteady),
        meanMs: meanOf(recent),
      }];
    }),
  );
}

export function usualTimeOf(tests: readonly string[], standings: ReadonlyMap<string, Standing>): number {
  return tests.reduce((sum, test) => sum + (standings.get(test)?.meanMs ?? 0), 0);
}

function entriesOf(stored: string): Entry[] {
  const entries = unpack<Entry[]>(stored);
  if (!Array.isArray(entries) || !entries.every(Array.isArray)) throw new Damage("a test's history is not a list");
  return entries;
}

function entriesByTest(store: Store): [string, Entry[]][] {
  return store.all<{ test: string; results: string }>("SELECT test, results FROM history")
    .map(({ test, results }) => [test, entriesOf(results)]);
}

function failed([, status]: Entry): boolean {
  return OUTCOMES[status] === "fail" || OUTCOMES[status] === "error";
}

function meanOf(entries: readonly Entry[]): number {
  return Math.round(entries.reduce((sum, [, , durationMs]) => sum + durationMs, 0) / entries.length * 100) / 100;
}

function isFlaky(entries: readonly Entry[]): boolean {
  const failedOn = new Set(entries.filter(failed).map(([, , , inputs]) => inputs));
  return entries.some(([, status, , inputs]) => OUTCOMES[status] === "pass" && inputs && failedOn.has(inputs));
}
