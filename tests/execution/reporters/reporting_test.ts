import assert from "node:assert/strict";
import { resultOfTest } from "../../../src/execution/reporters/reporting.ts";
import { follow, RESULTS } from "./sample.ts";

Deno.test("a run ends with its totals, and with its problems too if it had several workers", () => {
  const rows = [];
  const reporter = { onParallelComplete: ({ problemRows }) => rows.push(problemRows) };
  assert.deepEqual(follow(reporter).summary, { total: 4, passed: 1, failed: 1, errored: 1, skipped: 1, focus: false });
  follow(reporter, 2);
  assert.deepEqual(rows, [RESULTS.slice(1, 3)]);
});

Deno.test("a test file's result names its failed cases or its timeout", () => {
  const of = (outcome, more) => resultOfTest({ test: "a.ts", outcome, durationMs: 1, cases: [], output: "", ...more });
  const cases = [{ name: "x", outcome: "pass" }, { name: "y", outcome: "fail" }];
  const results = [of("pass"), of("fail", { cases }), of("fail"), of("error", { timedOutAfter: 2 }), of("error")];
  assert.deepEqual(results.map(({ error }) => error?.message), [
    ...[undefined, "y", "The test failed", "Timed out after 2 s", "The test gave no answer"],
  ]);
  assert.deepEqual(results[0].test, { description: "a.ts", groupPath: [], file: "a.ts" });
});
