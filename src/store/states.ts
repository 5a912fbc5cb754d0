import type { Seen } from "./run.ts";
import type { Store } from "./store.ts";
import { termsOf } from "./terms.ts";

interface Row {
  readonly input: number;
  readonly snapshot: number;
  readonly digest: string;
}

export type { StateLog };

/** The digest of each input in every stored snapshot. */
class StateLog {
  /** The number of the newest snapshot. */
  readonly last: number;
  readonly #rows = new Map<string, Row[]>();

  constructor(store: Store) {
    const terms = termsOf(store);
    for (const row of store.all<Row>("SELECT input, snapshot, digest FROM states ORDER BY input, snapshot")) {
      this.#rows.getOrInsert(terms.textOf(row.input), []).push(row);
    }
    this.last = Number(store.meta("snapshot") ?? 0);
  }

  get names(): Iterable<string> {
    return this.#rows.keys();
  }

  /** `undefined` for an input that nobody watched yet. */
  digestAt(name: string, snapshot: number = this.last): string | undefined {
    return this.#rows.get(name)?.findLast((row) => row.snapshot <= snapshot)?.digest;
  }

  /** The inputs that have changed at least once since a snapshot. */
  touchedAfter(snapshot: number): string[] {
    if (snapshot >= this.last) return [];
    return [...this.#rows].filter(([, rows]) => rows.at(-1)!.snapshot > snapshot).map(([name]) => name);
  }

  /** Every version of every input. */
  *versions(): Generator<readonly [name: string, digest: string]> {
    for (const [name, rows] of this.#rows) for (const { digest } of rows) yield [name, digest];
  }
}

const load = (store: Store): StateLog => new StateLog(store);

/** Only within a transaction. */
export function statesOf(store: Store): StateLog {
  return store.remember(load);
}

/** Logs how the states differ from the newest snapshot, and gives the number of the snapshot that they now are. */
export function addSnapshot(store: Store, states: Seen["states"]): number {
  const [log, terms] = [statesOf(store), termsOf(store)];
  const now = new Map(states);
  // A shard's project may lack a file that this store has seen.
  for (const name of log.names) now.getOrInsert(name, "");
  const differing = [...now].filter(([name, digest]) => log.digestAt(name) !== digest);
  if (differing.length === 0) return log.last;
  for (const [name, digest] of differing) {
    store.run("INSERT INTO states VALUES (?, ?, ?)", terms.add(name), log.last + 1, digest);
  }
  store.forget(load);
  store.setMeta("snapshot", String(log.last + 1));
  return log.last + 1;
}
