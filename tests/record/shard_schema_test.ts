import assert from "node:assert/strict";
import { readShardFile } from "../../src/record/shard_file.ts";
import { parseShard } from "../../src/record/shard_schema.ts";
import { till } from "../till.ts";

Deno.test("a shard may name no path outside the project, and hold nothing that would break the store", async () => {
  using p = till();
  await p.run({ shard: { index: 1, count: 1 }, output: "log/shard" });
  const sound = readShardFile(p.path("log/shard"));
  const faults = {
    "index": (shard) => shard.index = 2,
    "suites[0].tests[0]": (shard) => shard.suites[0].tests[0] = "/etc/hostname",
    "suites[0].lines[0][1][0][0]": (shard) => shard.suites[0].lines[0][1][0][0] = "../outside.txt",
    "suites[0].lines[0][1][0][1].covered": (shard) => shard.suites[0].lines[0][1][0][1].covered = [1, 2 ** 40],
    "runs[0].results[0].evidence.edges.read[0]": (shard) => shard.runs[0].results[0].evidence.edges.read = [{}],
  };
  for (const [key, damage] of Object.entries(faults)) {
    const shard = structuredClone(sound);
    damage(shard);
    assert.equal(parseShard(shard), key);
  }
  const [outline] = sound.runs[0].seen.outlines.map(([, outline]) => outline).filter(({ units }) => units.length > 1);
  outline.units[1].parent = 1;
  assert.match(parseShard(sound), /^runs\[0\]\.seen\.outlines\[\d\]\[1\]/);
  outline.version = 0;
  assert.equal(parseShard(sound).count, 1);
});
