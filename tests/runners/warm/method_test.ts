import assert from "node:assert/strict";
import { FORCED_MESSAGE } from "../../../src/runners/warm/method.ts";
import { withForcedFailure } from "../../../src/vet/mutation/forced_failure.ts";

Deno.test("a forced failure gives the message, which its text does not hold", () => {
  const text = withForcedFailure("a.js", "");
  assert.throws(new Function(text), { message: FORCED_MESSAGE });
  assert.ok(!text.includes(FORCED_MESSAGE));
});
