import assert from "node:assert/strict";
import { CompositeReporter, NullReporter, TestReporter } from "../../../src/execution/reporters/plumbing.ts";
import { follow } from "./sample.ts";

Deno.test("a composite passes every event to each reporter, and the one in memory keeps them", () => {
  const [one, other] = [new TestReporter(), new TestReporter()];
  const { summary } = follow(new CompositeReporter(one, new NullReporter(), other), 2);
  assert.deepEqual(one, other);
  assert.deepEqual(one.runStarts, [{ total: 4, workers: 2, seed: 5, workerId: 0 }]);
  assert.deepEqual(one.testCompletes.map(({ status, workerId }) => status + workerId), [
    "pass1",
    "fail1",
    "error1",
    "skip1",
  ]);
  assert.deepEqual([one.runFinishes[0].summary, one.parallelFinishes[0].counts.failed], [summary, 1]);
});
