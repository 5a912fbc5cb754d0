import { deepEqual } from "node:assert/strict";
import { outlineOf } from "../../../src/syntax/outline.ts";
import { expectChanges, expectNoUnits, referencesIn, TOP } from "../outlining.ts";

const FRAME = "def f():\n  …\ndef g():\n  pass\n";

Deno.test("Trailing commas and parentheses count only where they mean something", async () => {
  await expectChanges("a.py", FRAME, [], [["a(b)", "a((b),) # c"], ["a[b, c]", "a[b, c,]"], [
    "return a",
    "return ((a))",
  ]]);
  await expectChanges("a.py", FRAME, ["f"], [
    ["a[b]", "a[b,]"],
    ["x = (a)", "x = (a,)"],
    ["(a) = b", "(a,) = b"],
    ["a < b < c", "(a < b) < c"],
    ["a((b := 1))", "a(b := 1)"],
  ]);
});

Deno.test("A directive belongs to the unit that it stands in", async () => {
  await expectChanges("a.py", FRAME, ["f"], [["a\n  b", "a # pragma: no cover\n  b"]]);
  await expectChanges("a.py", "def f():…\n  a\n", TOP, [["", " # pragma: no cover"]]);
});

Deno.test("What a body adds to its parent is added once, even from within a string", async () => {
  await expectChanges("a.py", FRAME, ["f"], [["yield 1", "yield 1; yield 2"]]);
  await expectChanges("a.py", FRAME, TOP, [["a = f'{b}'", "a = f'{(yield)}'"]]);
});

Deno.test("A body without braces opens at its colon, and a head starts with the decorators", async () => {
  const [, unit] = (await outlineOf("a.py", "@a\ndef f(\n):\n  b\n\n  c\n  # d\ne\n")).units;
  deepEqual([unit.head, unit.body, unit.statements, unit.codeLines], [[1, 3], [4, 6], [4, 6], [4, 4, 6, 6]]);
});

Deno.test("A syntax error gives no units, but still the references", async () => {
  await expectNoUnits("a.py", ["def f(:\n  pass", `a${".b".repeat(1_001)}`]);
  deepEqual(await referencesIn("a.py", "import a\ndef f(:\n  pass"), { value: ["a"] });
});
