import assert from "node:assert/strict";
import { trial } from "./trial.ts";

const LAYOUTS = [
  ["mirrored", "test/a.test.js", "test/x/b.test.js", []],
  ["under tests/unit", "tests/unit/a.spec.js", "tests/unit/x/b.spec.js", []],
  ["colocated", "src/a.test.js", "src/x/b.test.js", []],
  ["inside the sources", "src/tests/a.test.js", "src/tests/x/b.test.js", []],
  ["without an affix", "test/a.js", "test/x/b.js", []],
  ["in __tests__", "src/__tests__/a.test.js", "src/x/__tests__/b.test.js", ["{dir}/__tests__/{name}.test.js"]],
  ["in test", "src/test/a.js", "src/x/test/b.js", ["{dir}/test/{name}.js"]],
];

for (const [name, a, b, patterns] of LAYOUTS) {
  Deno.test(`tests that are ${name} pair`, async () => {
    const { owners, structure } = await trial(`package.json src/a.js src/x/b.js ${a} ${b}`);
    assert.deepEqual([owners, structure.testPatterns], [{ "src/a.js": a, "src/x/b.js": b }, patterns]);
  });
}

Deno.test("a flat folder pairs by name, and namesakes alone are no reason for that", async () => {
  const flat = await trial("package.json src/x/a.js src/y/b.js test/a.test.js test/b.test.js");
  assert.deepEqual(flat.structure.testPatterns, ["{name}.test.js"]);
  const namesakes = await trial("package.json src/x/a.js src/y/a.js test/a.test.js");
  assert.deepEqual(namesakes.owners, { "src/x/a.js": "", "src/y/a.js": "" });
});
