import assert from "node:assert/strict";
import { excerptOf } from "../../src/mcp/excerpt.ts";

Deno.test("a runner's output keeps its start and its end, and loses its colour and any key", () => {
  const key = crypto.randomUUID();
  Deno.env.set("EXCERPT_TEST_API_KEY", key);
  using _unset = { [Symbol.dispose]: () => Deno.env.delete("EXCERPT_TEST_API_KEY") };
  assert.equal(excerptOf(" \n", { generate: {} }), undefined);
  assert.equal(excerptOf(`\x1b[31mgot ${key}\x1b[0m\n`, { generate: {} }), "got [redacted]");
  const long = excerptOf(`first${"😀".repeat(5_000)}last!`, { generate: {} });
  assert.match(long, /^first[^]*…[^]*last!$/);
  assert.ok(long.length < 2_010 && long.isWellFormed());
});

Deno.test("the variable that generate.api_key_env names is a key, whatever it is called", () => {
  Deno.env.set("EXCERPT_TEST_LLM", "a-long-value");
  using _unset = { [Symbol.dispose]: () => Deno.env.delete("EXCERPT_TEST_LLM") };
  assert.equal(excerptOf("got a-long-value", { generate: { apiKeyEnv: "EXCERPT_TEST_LLM" } }), "got [redacted]");
});
