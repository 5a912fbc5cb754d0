import assert from "node:assert/strict";
import { estimateTokens } from "../../../src/generate/models/model.ts";

Deno.test("tokens are estimated from bytes, so that other scripts are not undercounted", () => {
  assert.deepEqual(["", "abcd", "日本語"].map(estimateTokens), [0, 2, 3]);
});
