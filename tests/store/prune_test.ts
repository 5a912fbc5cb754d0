import assert from "node:assert/strict";
import { ingestRun, KEPT_RECORDS } from "../../src/store/ingest.ts";
import { readLedger, readOutline } from "../../src/store/ledger.ts";
import { FORGOTTEN_AFTER_RUNS, prune } from "../../src/store/prune.ts";
import { emptyStore, lines, ownRun } from "./kit.ts";

function churn(p, runs) {
  p.store.write(() => {
    for (let run = 0; run < runs; run++) {
      const temporary = `tmp/${crypto.randomUUID()}`;
      const evidence = { edges: { read: [temporary] }, lines: [["a.js", lines([1, 1], [1, run + 1])]] };
      const { seen, ...rest } = ownRun(temporary, `d${run}`, ["busy"], { evidence });
      ingestRun(p.store, { ...rest, seen: { ...seen, states: [...seen.states, [temporary, ""]] } });
      prune(p.store);
    }
  });
}

Deno.test("pruning keeps all that a record needs, and the store stops growing", () => {
  using p = emptyStore();
  ingestRun(p.store, ownRun("first", "old", ["idle"]));
  churn(p, 300);
  p.store.setMeta("pruned", "0");
  prune(p.store);
  const { records, states } = readLedger(p.store);
  const [{ snapshot, evidence }] = records.get("idle");
  assert.deepEqual([states.digestAt("a.js", snapshot), readOutline(p.store, "old:a.js")], ["old", { digest: "old" }]);
  assert.deepEqual(evidence.linesIn("a.js"), lines([1, 1]));
  assert.deepEqual(["evidence", "outlines", "states"].map(p.count), [
    KEPT_RECORDS + 1,
    KEPT_RECORDS + 1,
    2 * KEPT_RECORDS + 1,
  ]);
  assert.ok(p.count("terms") < 15);
});

Deno.test("a test that has long had no result is forgotten", () => {
  using p = emptyStore();
  ingestRun(p.store, ownRun("first", "old", ["gone"]));
  p.store.write(() => p.store.run("UPDATE sqlite_sequence SET seq = ? WHERE name = 'runs'", FORGOTTEN_AFTER_RUNS));
  churn(p, 1);
  const { records, standings } = readLedger(p.store);
  assert.deepEqual([[...records.keys()], [...standings.keys()]], [["busy"], ["busy"]]);
});
