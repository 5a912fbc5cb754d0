import assert from "node:assert/strict";
import { Retries } from "../../src/execution/retries.ts";

Deno.test("a failure counts once the retries are used up, and only a later pass is flaky", () => {
  const retries = new Retries(1);
  const settle = (test, outcome) => retries.settle({ test, outcome });
  for (const test of ["a", "b", "c"]) assert.equal(settle(test, "error"), undefined);
  assert.deepEqual(settle("a", "pass"), { test: "a", outcome: "pass", attempts: 2, flaky: true });
  assert.deepEqual(settle("b", "fail"), { test: "b", outcome: "fail", attempts: 2 });
  assert.deepEqual(settle("c", "skip"), { test: "c", outcome: "skip", attempts: 2 });
  assert.deepEqual(settle("d", "pass"), { test: "d", outcome: "pass", attempts: 1 });
  assert.ok(!retries.remainFor("d") && retries.remainFor("e"));
  assert.deepEqual(new Retries(0).settle({ test: "a", outcome: "fail" }), { test: "a", outcome: "fail" });
});
