import assert from "node:assert/strict";
import { explanationOf, titleOf } from "../../../src/execution/reporters/explanation.ts";
import { painter } from "../../../src/output/style.ts";

const test = { description: "adds", groupPath: ["Cart"], file: "a.ts", line: 1 };
const explain = (error, output = "") => explanationOf({ test, error, output }, painter(false)).join("\n");

Deno.test("a failure shows a diff in context, the source line, the calls, and output that cannot steer a terminal", () => {
  const [actual, expected] = ["1234x", "1234y"].map((text) => [...text].join("\n"));
  const error = { name: "E", message: "m", actual, expected, line: 7, source: "f();", stack: "    at f" };
  assert.equal(
    explain(error, "\x1b[31mred \x07\n"),
    "E: m\n\n+ actual - expected\n  ...\n  2\n  3\n  4\n+ x\n- y\n\na.ts:7\n> f();\n\nat f\n\nOutput:\n  red \\u0007",
  );
  assert.equal(titleOf(test), "Cart > adds");
});

Deno.test("a message that holds a diff gets no second one", () => {
  assert.equal(explain({ name: "E", message: "m\n+ 1\n- 2", actual: "1", expected: "2" }), "E: m\n+ 1\n- 2\n\na.ts:1");
});
