import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { till } from "../till.ts";

Deno.test("a shard skips the check, and the merge runs it", async () => {
  using p = till({ config: { min_coverage_global: 90 } });
  assert.equal((await parity(p, "test", "--shard=1/1")).code, 0);
  const { code, json } = await parity(p, "merge", p.path(".parity/per-test"), "--format=json");
  assert.deepEqual([code, json().passed], [1, false]);
});
