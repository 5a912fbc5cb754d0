import assert from "node:assert/strict";
import { casesIn, readable } from "../../../src/runners/go/test_output.ts";

const OUTPUT = "\x16=== RUN   TestA\n--- FAIL: Printed (0.00s)\nno newline\x16--- PASS: TestA (0.50s)\n" +
  "\x16=== RUN   TestB\n    b_test.go:3: wrong\n\x16--- FAIL: TestB (0.00s)\n\x16=== NAME  \n\x16FAIL\n";

Deno.test("only the testing package's own lines are cases", () => {
  assert.deepEqual(casesIn(OUTPUT), [
    { name: "TestA", outcome: "pass", durationMs: 500 },
    { name: "TestB", outcome: "fail", durationMs: 0 },
  ]);
});

Deno.test("readable output keeps what tests printed, without frames or passes", () => {
  assert.ok(readable(OUTPUT).endsWith("=== RUN   TestB\n    b_test.go:3: wrong\n--- FAIL: TestB (0.00s)\nFAIL\n"));
  assert.doesNotMatch(readable(OUTPUT), /PASS/);
});

Deno.test("a long word after a frame costs no more than its length", () => {
  const output = `=== ${"A".repeat(1_000_000)}\nmore\n`;
  assert.equal(readable(`\x16${output}`), output);
});
