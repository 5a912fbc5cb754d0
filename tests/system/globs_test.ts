import assert from "node:assert/strict";
import { escapeGlob, expandGlobs, globMatcher, isGlob } from "../../src/system/globs.ts";
import { project } from "../project.ts";

Deno.test("an escaped path matches itself alone", () => {
  for (const [path, other] of [["app/[id]/a.ts", "app/i/a.ts"], ["a*b", "axb"], ["(g)/{a,b}", "g/a"], ["!a", "b"]]) {
    assert.deepEqual([path, other].map(globMatcher([escapeGlob(path)])), [true, false]);
  }
  assert.deepEqual(["a/*.ts", "a/b.ts"].map(isGlob), [true, false]);
});

Deno.test("globs expand to sorted files, without installed packages", () => {
  using p = project({ "t/b.js": "", "t/a/c.js": "", "t/a.md": "", "t/node_modules/d.js": "", "[e].js": "" });
  assert.deepEqual(expandGlobs(p.root, ["t/**/*.js", "t/b.js", "[e].js", "gone/*"]), ["[e].js", "t/a/c.js", "t/b.js"]);
});
