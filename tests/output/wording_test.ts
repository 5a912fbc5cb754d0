import assert from "node:assert/strict";
import { counted, formatDuration, shortened } from "../../src/output/wording.ts";

Deno.test("counts, lists and durations read as people write them", () => {
  assert.deepEqual([1, 2, 1234567].map((count) => counted(count, "test")), ["1 test", "2 tests", "1,234,567 tests"]);
  assert.deepEqual(shortened(["a", "b"], 1), ["a", "b"]);
  assert.deepEqual(shortened(["a", "b", "c"], 1), ["a", "and 2 more"]);
  assert.deepEqual([12.4, 999.7, 59_990, 245_000].map(formatDuration), ["12 ms", "1.0 s", "1 min 00 s", "4 min 05 s"]);
});
