import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { recordedTill } from "../till.ts";

Deno.test("each command of the store answers with one JSON document, and a bad command line exits 2", async () => {
  using p = await recordedTill({ files: { "log/run.json": { version: 1, runId: "r", results: [] } } });
  const keys = async (...args) => Object.keys((await parity(p, ...args, "--format=json")).json()).join(" ");
  assert.equal(await keys("affected"), "all total tests");
  assert.equal(await keys("who", "src/price.js:3"), "tests");
  assert.equal(await keys("history", "--slowest"), "tests runs");
  assert.equal(await keys("ingest", p.path("log/run.json")), "runId duplicate results");
  assert.equal((await parity(p, "history", "--slowest", "2", "--format=json")).json().tests.length, 2);
  for (const args of [["who"], ["ingest"], ["history", "--slowest=0"]]) {
    assert.equal((await parity(p, ...args)).code, 2);
  }
});
