import assert from "node:assert/strict";
import { startUpSeconds } from "../../src/runners/time_limits.ts";

Deno.test("a framework gets the tests' time limit to start, but at least a minute and at most a day", () => {
  assert.deepEqual([1, 90, 1e9].map((timeoutSeconds) => startUpSeconds({ timeoutSeconds })), [60, 90, 86_400]);
});
