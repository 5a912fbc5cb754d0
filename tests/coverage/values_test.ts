import assert from "node:assert/strict";
import * as values from "../../src/coverage/values.ts";

Deno.test("counts may be huge, decimal, negative or unknown", () => {
  assert.ok(["18446744073709551615", "2.5e+21", "0.5", 3].every(values.hasRun));
  assert.ok(!["0", "0.0", "-2", "NaN", null, undefined].some(values.hasRun));
});

Deno.test("numbers may be quoted, and names may be numbers", () => {
  assert.deepEqual([values.lineNumber("7"), values.lineCount("0"), values.optionalPercent("6.5")], [7, 0, 6.5]);
  assert.deepEqual([values.optionalPercent(null), values.testName(42), values.pathText("a")], [undefined, "42", "a"]);
  assert.deepEqual([values.listOf([1], "x"), values.objectOf({ a: 1 }, "x")], [[1], { a: 1 }]);
});

Deno.test("a value of the wrong kind or size is refused by name", () => {
  assert.throws(() => values.hasRun("many"), /"many" is not an execution count/);
  assert.throws(() => values.lineNumber("1.5"), /"1.5" is not a line number/);
  assert.throws(() => values.lineNumber(10_000_001), /above the limit/);
  assert.throws(() => values.lineCount(-1), /not a number of lines/);
  assert.throws(() => values.optionalPercent(101), /not a percentage/);
  assert.throws(() => values.pathText(undefined), /has no path/);
  assert.throws(() => values.pathText("x".repeat(4097)), /limit of 4096/);
  assert.throws(() => values.objectOf([], "s"), /s must be an object/);
  assert.throws(() => values.listOf({}, "lines"), /lines must be a list/);
  assert.throws(() => values.testName({}), /an object is not a test name/);
});
