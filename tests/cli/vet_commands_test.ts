import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { store } from "../vet/kit.ts";

Deno.test("bad values are a bad command line, and good ones reach vet", async () => {
  using p = store();
  for (const option of ["--mutants=0", "--mutants=some", "--seed=1.5", "--min-score=101", "--format=junit"]) {
    assert.equal((await parity(p, "vet", option)).code, 2, option);
  }
  const tried = async (...options) =>
    (await parity(p, "vet", "tests/cart.test.js", "--format=json", "--no-delta", ...options)).json().tests[0].tried
      .length;
  assert.deepEqual([await tried("--mutants=1", "--seed=-3", "--min-score=99.5%"), await tried("--mutants=all")], [
    1,
    2,
  ]);
});
