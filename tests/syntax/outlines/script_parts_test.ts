import { deepEqual } from "node:assert/strict";
import { eachUnit, expectChanges, TOP } from "../outlining.ts";

Deno.test("Erased declarations are types, apart from an enum, which may be inlined", async () => {
  await expectChanges("a.ts", "export const a = 1; …", ["types"], [
    ["export interface A { b: 1 }", "export interface A { b: 2 }"],
    ["", "type A = 1; declare const b: A; import type { C } from 'c'; export type { C };"],
  ]);
  await expectChanges("a.ts", "…", TOP, [["declare const enum A { B = 1 }", "declare const enum A { B = 2 }"]]);
});

Deno.test("The entry is the first statement that does anything, if it has a counter", async () => {
  const text =
    "function a() {\nlet x;\nfunction b() {}\ntype T = 1;\nx = 1;\n}\nc.d = () => { class E {} };\ng = () =>\n1";
  deepEqual(await eachUnit("a.ts", text, "entry"), { "a": [5, 5], "a.b": undefined, "c.d": undefined, "g": [9, 9] });
});

Deno.test("What formatters do to JSX, braces and imported names is no change", async () => {
  await expectChanges("a.jsx", "…", [], [
    ["<a>b c<d /></a>", "<a>\n  b \n  c\n  {/* e */}\n  <d />\n</a>"],
    ["if (a) b(); else for (;;) c()", "if (a) { ;b() } else { for (;;) { c() } }"],
    ["import { b, a } from 'c'", "import { a, b } from 'c'"],
  ]);
  await expectChanges("a.jsx", "…", TOP, [
    ["<a>b <c /></a>", "<a>b\n<c /></a>"],
    ["if (a) { if (b) c() } else d()", "if (a) if (b) c(); else d()"],
  ]);
});

Deno.test("A body that stops using an import changes the top level, as TypeScript then drops the import", async () => {
  const frame = "import { A } from './a'; export function f(b) { … }";
  await expectChanges("a.ts", frame, TOP, [["return new A()", "return b.A as A"]]);
  await expectChanges("a.ts", frame, ["f"], [["return new A()", "return b[A]"]]);
  await expectChanges("a.js", frame, ["f"], [["return new A()", "return 1"]]);
});
