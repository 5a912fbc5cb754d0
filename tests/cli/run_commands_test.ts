import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { suite } from "../suite/suites.ts";

Deno.test("a bad option exits with 2, and repeated ones add up", async () => {
  using p = suite({ "parity/a_test.ts": 'for (const tag of "abc") test(tag, { tags: [tag] }, () => {});' });
  for (const option of ["--order=name", "--seed=x", "--workers=0", "--unknown"]) {
    assert.equal((await parity(p, "run", option)).code, 2, option);
  }
  const { seed, results } = (await parity(p, "run", "-t", "a", "-t", "c", "--seed=9", "--format=json")).json();
  assert.deepEqual([seed, results.map(({ description }) => description)], [9, ["a", "c"]]);
});
