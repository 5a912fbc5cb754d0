import assert from "node:assert/strict";
import { delayOf, timedOut } from "../../../src/suite/worker/limits.ts";

Deno.test("a very long limit does not overflow a timer", () => {
  assert.deepEqual([0.5, 1e12].map(delayOf), [500, 2 ** 31 - 1]);
  assert.equal(timedOut(0.5).message, "Timed out after 0.5 s");
});
