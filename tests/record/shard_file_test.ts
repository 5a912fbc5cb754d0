import assert from "node:assert/strict";
import { readShardFile, settingsOfShards, writeShardFile } from "../../src/record/shard_file.ts";
import { project } from "../project.ts";

Deno.test("a shard comes back as it was written, and an absent, torn or foreign one is refused", () => {
  using p = project();
  assert.throws(() => readShardFile(p.root), /it holds no shard.json.gz/);
  const shard = { index: 1, count: 2, split: "", settings: "", suites: [], runs: [] };
  writeShardFile(p.root, shard);
  assert.deepEqual(readShardFile(p.root), shard);
  Deno.truncateSync(p.path("shard.json.gz"), 30);
  assert.throws(() => readShardFile(p.root), { hint: /Copy the shard again/ });
  writeShardFile(p.root, { ...shard, version: 2 });
  assert.throws(() => readShardFile(p.root), /not a shard of version 1/);
});

Deno.test("shards may differ in their workers, but not in their arguments", () => {
  const [one, same, other] = [{ workers: 1 }, { workers: 8 }, { args: ["-k"] }].map((settings) =>
    settingsOfShards([{ settings }])
  );
  assert.deepEqual([one === same, one === other], [true, false]);
});
