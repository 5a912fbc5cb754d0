import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { project } from "../project.ts";
import { till } from "../till.ts";

Deno.test("each command reaches its job, and a bad value or pair of options exits 2", async () => {
  using p = till();
  const good = [["test", "--shard=1/1", "--retries=0"], ["merge", p.path(".parity/per-test")], ["check"], ["export"]];
  for (const args of good) assert.equal((await parity(p, ...args)).code, 0, args[0]);
  const bad = [
    "--shard=0/2",
    "--shard=3/2",
    "--shard=1",
    "--retries=-1",
    "--watch --verify",
    "--resume --verify",
    "-r nonsense",
  ];
  for (const words of bad) assert.equal((await parity(p, "test", ...words.split(" "))).code, 2, words);
  using empty = project();
  await parity(empty, "init");
  assert.deepEqual(empty.list(), ["parity.yaml"]);
});
