import assert from "node:assert/strict";
import { KEPT_RUNS, readHistory } from "../../src/store/history.ts";
import { ingestRun, KEPT_RECORDS } from "../../src/store/ingest.ts";
import { readLedger } from "../../src/store/ledger.ts";
import { emptyStore, lines, ownRun } from "./kit.ts";

Deno.test("TIA-RUN-005 a duplicate writes nothing, even after its run has left the history", () => {
  using p = emptyStore();
  p.store.write(() => {
    for (let run = 0; run <= KEPT_RUNS; run++) assert.ok(ingestRun(p.store, ownRun(`r${run}`, "1")));
  });
  const before = Deno.readFileSync(p.file);
  assert.equal(ingestRun(p.store, ownRun("r0", "2", ["other"])), false);
  assert.deepEqual(Deno.readFileSync(p.file), before);
});

Deno.test("a run that breaks off halfway leaves nothing, not even its id", () => {
  using p = emptyStore();
  const run = ownRun("r", "1", ["t", "u"]);
  assert.throws(() => ingestRun(p.store, { ...run, results: [run.results[0], { ...run.results[1], evidence: {} }] }));
  assert.deepEqual(["runs", "history", "records", "states"].map(p.count), [0, 0, 0, 0]);
  assert.ok(ingestRun(p.store, run));
});

Deno.test("TIA-RUN-006 the parts of a run are one run, with its environment", () => {
  using p = emptyStore();
  for (const [part, tests] of [["t"], ["u"], []].entries()) ingestRun(p.store, { ...ownRun("r", "1", tests), part });
  ingestRun(p.store, ownRun("nothing ran", "2", []));
  const { runs, tests } = readHistory(p.store);
  assert.deepEqual([runs.map(({ runId, environment }) => [runId, environment]), tests.length], [[["r", "e"]], 2]);
});

Deno.test("a test keeps a record for each of its latest snapshots, and equal evidence is stored once", () => {
  using p = emptyStore();
  for (const [run, digest] of [..."12345677"].entries()) ingestRun(p.store, ownRun(`r${run}`, digest));
  const snapshots = readLedger(p.store).records.get("t").map(({ snapshot }) => snapshot);
  assert.deepEqual([snapshots, p.count("evidence")], [[7, 6, 5, 4, 3].slice(0, KEPT_RECORDS), 1]);
});

Deno.test("TIA-RUN-001 TIA-RUN-003 a run that does not say what it saw adds to the edges, and makes no record", () => {
  using p = emptyStore();
  const report = (runId, evidence) =>
    ingestRun(p.store, { runId, environment: "e", results: [{ test: "t", status: "pass", durationMs: 1, evidence }] });
  report("1", { edges: { read: ["a.json"] }, lines: [["a", lines([1, 1])], ["b", lines([1, 1])]] });
  report("2", { edges: { read: ["b.json"], loaded: ["m"] }, lines: [["a", lines([2, 2])]] });
  const { records, reported } = readLedger(p.store);
  const edges = reported.get("t");
  assert.deepEqual([records.size, edges.inputs("read"), edges.inputs("loaded")], [0, ["a.json", "b.json"], ["m"]]);
  assert.deepEqual([edges.linesIn("a").covered, edges.linesIn("b").covered], [[2, 2], [1, 1]]);
});
