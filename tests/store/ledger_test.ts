import assert from "node:assert/strict";
import { ingestRun } from "../../src/store/ingest.ts";
import { hasPassed, listingsLike, readLedger, readOutline, readWatched } from "../../src/store/ledger.ts";
import { emptyStore, ownRun } from "./kit.ts";

Deno.test("the ledger has the records from the newest on, with their listings and outlines", () => {
  using p = emptyStore();
  ingestRun(p.store, ownRun("1", "1"));
  ingestRun(p.store, ownRun("2", "2", ["t"], { status: "fail" }));
  ingestRun(p.store, { ...ownRun("3", "2", ["u"], { suite: undefined }), seen: undefined });
  const { records, reported, listings, standings, states } = readLedger(p.store);
  assert.deepEqual([records.get("t").map(hasPassed), [...reported.keys()]], [[false, true], ["u"]]);
  assert.deepEqual([listings.get("s"), standings.get("t").hasFailed], [
    { suite: "s", tests: ["t"], snapshot: 2 },
    true,
  ]);
  assert.deepEqual(new Set(readWatched(p.store).watched), new Set(["a.js"]));
  assert.equal(listingsLike(records.get("t")[0], "a.js", records.get("t"), states).length, 1);
  assert.deepEqual([readOutline(p.store, "1:a.js"), readOutline(p.store, "9:a.js")], [{ digest: "1" }, undefined]);
});

Deno.test("missing evidence, a missing key and a history of another shape are damage", () => {
  for (const sql of ["DELETE FROM evidence", "DELETE FROM meta", "UPDATE history SET results = '{}'"]) {
    using p = emptyStore();
    ingestRun(p.store, ownRun("1", "1"));
    p.store.write(() => p.store.run(sql));
    readWatched(p.store);
    assert.deepEqual([readLedger(p.store).records.size, p.warnings.length], [0, 1], sql);
  }
});
