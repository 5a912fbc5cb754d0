import { deepEqual, equal } from "node:assert/strict";
import { outlineOf } from "../../../src/syntax/outline.ts";
import { expectOpen, referencesIn } from "../outlining.ts";

Deno.test("Every way in which a script names a file is found, by its kind", async () => {
  const text = `/// <reference path="t1.d.ts" />
    import v1 from "v1"; export * from "v2"; export { a } from "v3"; import v4 = require("v4"); import b = c.d;
    import type { T } from "t2"; export type * from "t3"; let e: import("t4").E;
    import x1 from "x1" with { type: "text" }; await import("x2", { with: { type: "bytes" } });
    function f() { import(\`v5\`); require("v6"); vi.importActual("v7"); createRequire(import.meta.url)("v8"); }
    vi.mock(import("m1")); jest.mock("m2", () => {}); require.resolve("o1");
    new URL("./p1", import.meta.url); new URL("/no", base); expect(1).toMatchFileSnapshot("./p2");
    import.meta.glob(["./g1/*"]); import.meta.glob("./g2/*", { query: "?raw" });`;
  const { references, isOpen } = await outlineOf("a.ts", text);
  deepEqual(references, {
    "value": ["v1", "v2", "v3", "v4", "v5", "v6", "v7", "v8", "m1"],
    "type": ["./t1.d.ts", "t2", "t3", "t4"],
    "text": ["x1", "x2"],
    "mock": ["m1", "m2"],
    "optional": ["o1"],
    "path": ["./p1", "./p2"],
    "glob": ["./g1/*"],
    "text-glob": ["./g2/*"],
  });
  equal(isOpen, false);
});

Deno.test("A computed import opens a script", async () => {
  await expectOpen("a.js", true, [
    "import(`./${a}`)",
    "require(a)",
    "require.context('.')",
    "const load = createRequire(a)",
  ]);
  await expectOpen("a.js", false, ["const require = createRequire(a)", "user.require(a); mock(a)"]);
});

Deno.test("A script that does not parse is searched for imports", async () => {
  deepEqual(await referencesIn("a.js", "import a from './a'; require('b'); ("), { value: ["./a", "b"] });
});
