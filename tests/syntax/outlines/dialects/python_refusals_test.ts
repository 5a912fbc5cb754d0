import { deepEqual } from "node:assert/strict";
import { expectNoUnits, namesIn } from "../../outlining.ts";

Deno.test("Slips that the grammar lets through give no units", async () => {
  await expectNoUnits("a.py", [
    "def f():\n  a\n    b",
    "def f():\n    a\n  b",
    "def f():\ndef g(): pass",
    "def f():\n  a = b +\n  c",
    "def f():\n  if a:\n    b\n   else:\n    c",
    "def f():\n  try:\n    a",
    "def f():\n  print 'a'",
    "for a in b:\n  def f():\n    break",
    "def f():\n  await a",
    "def f():\n  from a import *",
  ]);
});

Deno.test("What only looks like them is accepted", async () => {
  const text = `from a import *
@b
@c
async def f():
\tfor d in [
 1]: continue
\telse: e; await g
\ttry: h = '''
'''
\tfinally: print >> i, \\
  j
`;
  deepEqual(await namesIn("a.py", text), ["f"]);
});
