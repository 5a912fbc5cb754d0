import assert from "node:assert/strict";
import { contendedResources, planApart } from "../../src/execution/plan_apart.ts";

Deno.test("only tests that contend for a resource are planned apart, and the order is kept", async () => {
  const wanted = { a: ["db", "port"], b: ["mail", "mail"], c: ["db"], d: [] };
  const tests = Object.keys(wanted);
  const contended = contendedResources(tests, (test) => wanted[test]);
  assert.deepEqual([...contended], [["a", ["db"]], ["c", ["db"]]]);
  const plan = (tests, workers) => [{ tests, workers }];
  assert.deepEqual(await planApart(tests, plan, 4, (test) => contended.has(test)), [
    { tests: ["a"], workers: 1 },
    { tests: ["b", "d"], workers: 4 },
    { tests: ["c"], workers: 1 },
  ]);
  assert.deepEqual(await planApart(tests, plan, 4, () => false), [{ tests, workers: 4 }]);
});
