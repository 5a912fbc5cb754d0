import assert from "node:assert/strict";
import { Frames } from "../../../src/suite/worker/frames.ts";
import { isAssertionError, problemOf } from "../../../src/suite/worker/problem.ts";

const describe = (thrown) => problemOf(thrown, new Frames(import.meta.dirname), "problem_test.ts");

Deno.test("any library's AssertionError is one, and nothing else is", () => {
  class AssertionError extends Error {}
  class Special extends AssertionError {}
  const thrown = [new assert.AssertionError({}), new Special(), { name: "AssertionError" }, new TypeError(), null, "x"];
  assert.deepEqual(thrown.map(isAssertionError), [true, true, true, false, false, false]);
});

Deno.test("a problem holds the compared values, the line, the causes, and a bounded message", () => {
  const { actual, expected, line } = describe(new assert.AssertionError({ actual: { b: 1, a: 2 }, expected: 1n }));
  assert.deepEqual([actual, expected, line], ["{\n  a: 2,\n  b: 1\n}", "1n", 15]);
  const many = describe(new AggregateError([new RangeError("inner")], "x".repeat(1e6), { cause: 7 }));
  assert.match(many.stack, /Caused by: 7\nCaused by: RangeError: inner\n +at /);
  assert.ok(many.message.length < 40_000 && !("actual" in many));
  assert.deepEqual(describe(undefined), { name: "Error", message: "Threw undefined" });
});
