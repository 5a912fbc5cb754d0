import assert from "node:assert/strict";
import { readShardFile } from "../../src/record/shard_file.ts";
import { recordedTill, testOf } from "../till.ts";

Deno.test("a shard holds its tests' lines, their evidence, and outlines that its own store already had", async () => {
  using p = await recordedTill();
  const { passed, check } = await p.run({ shard: { index: 2, count: 2 }, check: true });
  const { index, suites, runs } = readShardFile(p.path(".parity/per-test"));
  assert.deepEqual([passed, check, index, suites[0].lines.map(([test]) => test)], [true, undefined, 2, [
    testOf("stock"),
  ]]);
  assert.ok(runs[0].seen.outlines.some(([key]) => key.endsWith(":src/stock.js")));
});

Deno.test("scenario 36: with a damaged store everything runs, with a warning", async () => {
  using p = await recordedTill();
  Deno.truncateSync(p.path(".parity/store.sqlite"), 3_000);
  const said = [];
  const { ran, missed } = await p.run({ affected: true, verify: true, onWarning: (line) => said.push(line) });
  assert.deepEqual([ran.length, missed, said.length, await p.selected()], [3, [], 1, []]);
});
