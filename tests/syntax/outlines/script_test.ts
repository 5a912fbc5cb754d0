import { deepEqual } from "node:assert/strict";
import { expectChanges, expectNoUnits, namesIn, TOP } from "../outlining.ts";

const FRAME = "const rate = 1;\nexport function tax(a) { … }\nfunction ship() { return 2; }";

Deno.test("Layout, comments, quotes, commas, semicolons and parentheses are no change", async () => {
  await expectChanges("a.ts", FRAME, [], [
    [`return f("a", [1, 2], x => x);`, `/* why */ return (f(\n'a', // so\n[(1), 0x2,], (x) => x,\n))`],
    [`"use strict"; a;;`, `'use strict'\na`],
  ]);
});

Deno.test("Whatever behaves differently changes the function, and nothing else", async () => {
  await expectChanges("a.ts", FRAME, ["tax"], [
    ["return a + 1", "return a - 1"],
    ["return (a + 1) * 2", "return a + 1 * 2"],
    ["return a", "return\na"],
    ["a++", "++a"],
    ["a?.b.c", "(a?.b).c"],
    ["[a, , b]", "[a, b]"],
    ["`a b`", "`a  b`"],
    ["t`\\x41`", "t`A`"],
    ["f('\\ud800')", "f('\\ud801')"],
    ["f(1)", "f('1')"],
    ["f(1n)", "f(2n)"],
    ["/a/g", "/a/i"],
    ["b = () => {}", "(b) = () => {}"],
    ["'use strict'", "('use strict')"],
    ["f(() => 1)", "f(async () => 1)"],
    ["f()", "/* v8 ignore next */ f()"],
    ["f(); g()", "f(); /* #__PURE__ */ g()"],
    ["// @ts-ignore\nf(); g()", "f();\n// @ts-ignore\ng()"],
  ]);
});

Deno.test("What acts without a call changes the top level", async () => {
  await expectChanges("a.ts", "…", TOP, [
    ["function f(a = 1) {}", "function f(a = 2) {}"],
    ["function f() {}", "function* f() {}"],
    ["class A { b = 1 }", "class A { b = 2 }"],
    ["class A { static { b(1) } }", "class A { static { b(2) } }"],
    ["class A { b(@c(1) d) {} }", "class A { b(@c(2) d) {} }"],
    ["export @a class B { @c accessor d }", "export @b class B { @c accessor d }"],
    ["class A { b() {} }", "class A { b() {} c() {} }"],
    ["#!/bin/a\n", "#!/bin/b\n"],
    ["a", "// @vitest-environment jsdom\na"],
    ["a", "a\n/// <reference lib='dom' />"],
  ]);
});

Deno.test("A type counts as code where decorators may be given it, and a comment as a type in JavaScript", async () => {
  await expectChanges("a.ts", "…; class A { @b c: T }", [...TOP, "types"], [["type T = string", "type T = number"]]);
  await expectChanges("a.js", "/** @type {…} */ let a", ["types"], [["string", "number"]]);
});

Deno.test("A function takes the name of what holds it", async () => {
  const text = "const a = function a() {}; const b = { c() { d(() => 1) }, get [e]() {} }; export default () => <f />";
  deepEqual(await namesIn("a.js", text), ["a", "b.c", "b.c", "b", "top level"]);
});

Deno.test("An error in any body gives no units", async () => {
  await expectNoUnits("a.ts", ["function f() { let a; let a; }", "function f() { ( }"]);
});
