import assert from "node:assert/strict";
import { keyRedactor, redactAll } from "../../../src/generate/privacy/keys.ts";
import { variables } from "../../variables.ts";

Deno.test("the values of keys are redacted, and placeholders and other variables are not", () => {
  using _env = variables({
    K1_API_KEY: 'one-"key"-1\n',
    K1_MINE: "two-key-2",
    K1_TOKEN: "none",
    K1_KEYBOARD: "standard",
  });
  const redacted = redactAll({ a: ['one-"key"-1 two-key-2 none standard'], b: 1 }, keyRedactor("K1_MINE"));
  assert.deepEqual(redacted, { a: ["[redacted] [redacted] none standard"], b: 1 });
});
