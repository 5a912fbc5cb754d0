import { deepEqual } from "node:assert/strict";
import { eachUnit, expectChanges, expectNoUnits, TOP } from "../../outlining.ts";

const FRAME = "class A:\n  def f(self):\n    x = 0\n    …\n";

Deno.test("What a formatter does to Python is no change", async () => {
  await expectChanges("a.py", FRAME, [], [
    [`a = 'it\\'s'; b = R'c'`, `a = "it's"\n    b = r"""c"""`],
    ["from a import b, c", "from a import (\n      b,\n      c,\n    )"],
    ["for a, b in c: return a, b", "for (a, b) in (c):\n          return (a, b,)"],
    ["a = b + c", "a = b + \\\n c"],
  ]);
});

Deno.test("Indentation, operators and the text of strings are code", async () => {
  await expectChanges("a.py", FRAME, ["A.f"], [
    ["if a:\n      b\n      c", "if a:\n      b\n    c"],
    ["a is b", "a is not b"],
    ["a += 1", "a -= 1"],
    ["f'{a=}'", "f'{a = }'"],
    ["'a\\nb'", "'a\\nc'"],
    ["'\\n'", "r'\\n'"],
    [`r'\\"'`, `r'"'`],
    ["a = lambda: 1", "a = lambda: 2"],
  ]);
});

Deno.test("Docstrings, generators, compiled bodies and coding lines belong to the top level", async () => {
  await expectChanges("a.py", "…", TOP, [
    ["def f():\n  'a'", "def f():\n  'b'"],
    ["def f():\n  ('a' 'b')", "def f():\n  ('a' 'c')"],
    ["def f():\n  return a", "def f():\n  yield a"],
    ["@numba.njit(cache=True)\ndef f():\n  a", "@numba.njit(cache=True)\ndef f():\n  b"],
    ["# coding: utf-8\na", "# coding: latin-1\na"],
  ]);
  await expectChanges("a.py", "@cache\ndef f():\n  'doc'\n  …", ["f"], [["a", "b"]]);
});

Deno.test("The entry is the first statement that has bytecode", async () => {
  const text = "def f():\n  'doc'\n  global a\n  b: int\n  b = 1\ndef g(): ...\n";
  deepEqual(await eachUnit("a.py", text, "entry"), { f: [5, 5], g: undefined });
});

Deno.test("More than 1,000 lines of comments in a row give no units", async () => {
  await expectNoUnits("a.py", ["# a\n\n".repeat(1_001)]);
  await expectChanges("a.py", `${"# a\na\n".repeat(1_001)}…`, TOP, [["b", "c"]]);
});
