import assert from "node:assert/strict";
import { MAX_SHARDS } from "../../src/record/options.ts";
import { till } from "../till.ts";

Deno.test("a run may have up to MAX_SHARDS shards", async () => {
  using p = till();
  assert.ok((await p.run({ shard: { index: 1, count: MAX_SHARDS } })).passed);
  await assert.rejects(p.run({ shard: { index: 1, count: MAX_SHARDS + 1 } }), /there are at most \d+/);
});
