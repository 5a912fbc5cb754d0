import assert from "node:assert/strict";
import { trial } from "./trial.ts";

Deno.test("tests may end unlike their sources", async () => {
  const { owners } = await trial("package.json src/a.js src/b.vue test/a.test.ts test/b.test.ts");
  assert.deepEqual(owners, { "src/a.js": "test/a.test.ts", "src/b.vue": "test/b.test.ts" });
});

Deno.test("only what the structure would take for a source is excluded", async () => {
  assert.deepEqual((await trial("package.json src/a.js src/a.d.ts test/a.js dist/a.js")).structure.exclude, []);
  assert.deepEqual((await trial("package.json a.js test/a.js dist/a.js")).structure.exclude, ["dist", "node_modules"]);
});

Deno.test("a nested package whose name looks like a glob is excluded by that name", async () => {
  const { owners } = await trial("go.mod a.go a_test.go [x]/go.mod [x]/b.go x/c.go");
  assert.deepEqual(Object.keys(owners), ["a.go", "x/c.go"]);
});

Deno.test("a structure for the top of a package holds its entry files alone", async () => {
  const { config } = await trial("package.json index.js demo.js a.config.js lib/a.js docs/b.js test/a.test.js");
  assert.deepEqual(config.structures[1].exclude, ["*/*", "*.{config,conf,setup,workspace}.*", "demo.js"]);
});
