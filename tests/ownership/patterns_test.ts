import assert from "node:assert/strict";
import { TestPatterns } from "../../src/ownership/patterns.ts";
import { TestIndex } from "../../src/ownership/test_index.ts";

function patterns(testPatterns, naming = {}) {
  const defaults = { sourceExtensions: [".ts", ".tsx"], testExtensions: [], testPrefix: "", testSuffix: ".test" };
  return new TestPatterns({ testFolder: "t", testPatterns, naming: { ...defaults, ...naming } });
}

Deno.test("a test ends like its source first, then like any other", () => {
  const source = { dir: "ui", name: "Box", ext: ".tsx" };
  assert.equal(patterns([]).expected(source), "t/ui/Box.test.tsx");
  assert.deepEqual(patterns([]).claims(source).map(({ test }) => test), ["t/ui/Box.test.tsx", "t/ui/Box.test.ts"]);
  assert.equal(patterns([], { testExtensions: [".js"] }).expected(source), "t/ui/Box.test.js");
});

Deno.test("a glob finds several owners, and a source's name is never a glob", () => {
  const globs = patterns(["{dir}/**/{name}.*.test.ts", "all/*.ts"]);
  const all = ["t/[id].a.test.ts", "t/deep/[id].b.test.ts", "t/i.a.test.ts", "t/all/smoke.ts"];
  assert.ok(globs.hasGlobs);
  const claims = globs.claims({ dir: "", name: "[id]", ext: ".ts" }, new TestIndex(all, ["[id]"]));
  assert.deepEqual(new Set(claims.map(({ test }) => test)), new Set([all[0], all[1], all[3]]));
});

Deno.test("a file is a test by its name and place", () => {
  const paths = ["t/tests/test_a.py", "t/x/y/tests/test_a.py", "t/x/test_a.py", "u/tests/test_a.py"];
  const nested = patterns(["{dir}/tests/test_{name}.py"]);
  assert.deepEqual(paths.map((path) => nested.isTest(path)), [true, true, false, false]);
});
