import { shortHash } from "../system/hashes.ts";
import { encodeEvidence, StoredEvidence } from "./evidence.ts";
import { addHistory, KEPT_RUNS } from "./history.ts";
import { pack } from "./packing.ts";
import type { Evidence, Run, RunResult, Seen } from "./run.ts";
import { addSnapshot } from "./states.ts";
import type { Store } from "./store.ts";
import { type Terms, termsOf } from "./terms.ts";

/** Several versions of a test's evidence let a switch of branches and back run nothing. */
export const KEPT_RECORDS = 5;

/** Adds a run in one transaction. Gives `false`, having written nothing, if its id is known. */
export function ingestRun(store: Store, run: Run): boolean {
  return store.write(() => {
    const key = Uint8Array.fromHex(shortHash(JSON.stringify([run.runId, run.part ?? 0])));
    if (store.run("INSERT OR IGNORE INTO run_keys VALUES (?)", key) === 0) return false;
    const terms = termsOf(store);
    const snapshot = run.seen && addSeen(store, run.seen);
    if (run.seen && run.results.length === 0) return true;
    const number = addRun(store, run);
    for (const result of run.results) {
      addHistory(store, number, result);
      if (!result.evidence) continue;
      if (snapshot === undefined) addEdges(store, terms, result, result.evidence);
      else addRecord(store, result, snapshot, addEvidence(store, terms, result.evidence));
    }
    return true;
  });
}

function addRun(store: Store, { runId, part, environment }: Run): number {
  const earlier = part ? store.get<{ id: number }>("SELECT id FROM runs WHERE run_id = ?", runId) : undefined;
  const { id } = earlier ?? store.get<{ id: number }>(
    "INSERT INTO runs (run_id, environment, at) VALUES (?, ?, ?) RETURNING id",
    ...[runId, environment, Date.now()],
  )!;
  store.run("DELETE FROM runs WHERE id <= ?", id - KEPT_RUNS);
  return id;
}

function addSeen(store: Store, { states, outlines, listings }: Seen): number {
  const snapshot = addSnapshot(store, states);
  for (const [key, outline] of outlines) store.run("INSERT OR REPLACE INTO outlines VALUES (?, ?)", key, pack(outline));
  for (const listing of listings) {
    store.run("INSERT OR REPLACE INTO suites VALUES (?, ?, ?)", listing.suite, snapshot, pack(listing));
  }
  return snapshot;
}

function addEvidence(store: Store, terms: Terms, evidence: Evidence): number {
  const encoded = encodeEvidence(evidence, terms);
  const hash = Uint8Array.fromHex(shortHash(JSON.stringify(encoded)));
  return (store.get<{ id: number }>("SELECT id FROM evidence WHERE hash = ?", hash) ??
    store.get<{ id: number }>("INSERT INTO evidence (hash, data) VALUES (?, ?) RETURNING id", hash, pack(encoded))!).id;
}

function addRecord(store: Store, { test, suite, status }: RunResult, snapshot: number | null, evidence: number): void {
  const own = [test, suite ?? null, snapshot];
  store.run("DELETE FROM records WHERE test = ? AND suite IS ? AND snapshot IS ?", ...own);
  store.run(
    "INSERT INTO records (test, suite, snapshot, status, evidence) VALUES (?, ?, ?, ?, ?)",
    ...own,
    status,
    evidence,
  );
  store.run(
    `DELETE FROM records WHERE id IN
      (SELECT id FROM records WHERE test = ? AND snapshot NOTNULL ORDER BY id DESC LIMIT -1 OFFSET ${KEPT_RECORDS})`,
    test,
  );
}

/** A run that does not say what it saw cannot show that an edge is gone, so its edges join the earlier ones. */
function addEdges(store: Store, terms: Terms, result: RunResult, { edges, lines }: Evidence): void {
  const row = store.get<{ data: Uint8Array }>(
    "SELECT data FROM records JOIN evidence ON evidence.id = evidence WHERE test = ? AND snapshot ISNULL",
    result.test,
  );
  const earlier = row && new StoredEvidence(row.data, terms);
  const joined = (kind: "loaded" | "read"): string[] => [...earlier?.inputs(kind) ?? [], ...edges[kind] ?? []];
  const evidence = {
    edges: { loaded: joined("loaded"), read: joined("read") },
    lines: [...new Map([...earlier?.measurement() ?? [], ...lines])],
  };
  addRecord(store, result, null, addEvidence(store, terms, evidence));
}
