import assert from "node:assert/strict";
import { declaresRustTest, declaresVitestTest } from "../../src/syntax/inline_tests.ts";

Deno.test("a test attribute declares a test, and a mention of one does not", () => {
  for (const text of ["mod t {\n  #[test]\n  fn a() {}\n}", "#[tokio::test(start_paused = true)]", "#[rstest]"]) {
    assert.ok(declaresRustTest(text));
  }
  for (const text of ["// #[test]", "#[cfg(test)]\nmod tests;", "#[testable]"]) assert.ok(!declaresRustTest(text));
});

Deno.test("an in-source Vitest test is known by its guard", () => {
  assert.deepEqual(["if (import.meta.vitest) {}", "import.meta.url"].map(declaresVitestTest), [true, false]);
});
