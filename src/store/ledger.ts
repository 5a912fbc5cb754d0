import type { FileLines } from "../coverage/model.ts";
import { StoredEvidence } from "./evidence.ts";
import { readStandings, type Standing } from "./history.ts";
import { unpack } from "./packing.ts";
import type { Outcome, SuiteListing } from "./run.ts";
import { type StateLog, statesOf } from "./states.ts";
import { Damage, type Store } from "./store.ts";
import { termsOf } from "./terms.ts";

/** What a test saw in one of Parity's own runs. */
export interface TestRecord {
  readonly id: number;
  readonly test: string;
  readonly suite: string;
  readonly snapshot: number;
  readonly status: Outcome;
  readonly evidence: StoredEvidence;
}

export function hasPassed({ status }: TestRecord): boolean {
  return status === "pass" || status === "skip";
}

/** All that selection needs of a store, as it stood at one moment. */
export interface Ledger {
  readonly states: StateLog;
  /** By test, newest first. */
  readonly records: ReadonlyMap<string, readonly TestRecord[]>;
  /** By test, the edges from runs that did not say what content they saw. */
  readonly reported: ReadonlyMap<string, StoredEvidence>;
  readonly listings: ReadonlyMap<string, SuiteListing & { readonly snapshot: number }>;
  readonly standings: ReadonlyMap<string, Standing>;
}

type RecordRow = Omit<TestRecord, "evidence" | "snapshot"> & { evidence: number; snapshot: number | null };

export function readLedger(store: Store): Ledger {
  return store.read(() => {
    const evidence = readEvidence(store);
    const records = new Map<string, TestRecord[]>();
    const reported = new Map<string, StoredEvidence>();
    for (const row of store.all<RecordRow>("SELECT * FROM records ORDER BY id DESC")) {
      const found = evidence.get(row.evidence);
      if (!found) throw new Damage("it lacks the evidence of a record");
      if (row.snapshot === null) reported.set(row.test, found);
      else records.getOrInsert(row.test, []).push({ ...row, snapshot: row.snapshot, evidence: found });
    }
    const listings = store.all<{ suite: string; snapshot: number; data: Uint8Array }>("SELECT * FROM suites")
      .map(({ suite, snapshot, data }) => [suite, { ...unpack<SuiteListing>(data), snapshot }] as const);
    const states = statesOf(store);
    return { states, records, reported, listings: new Map(listings), standings: readStandings(store) };
  });
}

export function readEvidence(store: Store): Map<number, StoredEvidence> {
  const terms = termsOf(store);
  const listings = new Map<number, Omit<FileLines, "covered">>();
  const rows = store.all<{ id: number; data: Uint8Array }>("SELECT id, data FROM evidence");
  return new Map(rows.map(({ id, data }) => [id, new StoredEvidence(data, terms, listings)]));
}

export function readOutline(store: Store, key: string): unknown {
  const row = store.read(() => store.get<{ data: Uint8Array }>("SELECT data FROM outlines WHERE key = ?", key));
  return row && unpack(row.data);
}

/** The inputs whose state a run has to note, and the key that hashes the variables among them. */
export function readWatched(store: Store): { key: string; watched: string[] } {
  return store.read(() => {
    const key = store.meta("key");
    if (!key) throw new Damage("it lacks its key");
    const terms = termsOf(store);
    const reported = store
      .all<{ data: Uint8Array }>(
        "SELECT data FROM records JOIN evidence ON evidence.id = evidence WHERE snapshot ISNULL",
      )
      .map(({ data }) => new StoredEvidence(data, terms))
      .flatMap((edges) => [...edges.inputs("read"), ...edges.inputs("loaded"), ...edges.measuredPaths()]);
    return { key, watched: [...statesOf(store).names, ...reported] };
  });
}

/** How the records of one suite list a file, as far as they saw the version that `like` saw. */
export function listingsLike(
  like: TestRecord,
  path: string,
  records: readonly TestRecord[],
  states: StateLog,
): FileLines[] {
  const digest = states.digestAt(path, like.snapshot);
  return records.filter(({ suite, snapshot }) => suite === like.suite && states.digestAt(path, snapshot) === digest)
    .flatMap(({ evidence }) => evidence.linesIn(path) ?? []);
}
