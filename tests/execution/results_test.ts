import assert from "node:assert/strict";
import { isFailure, outcomeOf } from "../../src/execution/results.ts";

Deno.test("a test is skipped only if no case ran, and fails if its runner says so", () => {
  const [pass, skip] = [{ outcome: "pass" }, { outcome: "skip" }];
  assert.deepEqual([outcomeOf(true, [skip]), outcomeOf(true, [skip, pass]), outcomeOf(false, [pass])], [
    "skip",
    "pass",
    "fail",
  ]);
  assert.deepEqual(["pass", "fail", "error", "skip"].filter((outcome) => isFailure({ outcome })), ["fail", "error"]);
});
