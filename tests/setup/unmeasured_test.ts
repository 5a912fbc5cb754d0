import assert from "node:assert/strict";
import { scripted } from "./trial.ts";

const excluding = (...exclude) =>
  scripted("c8 mocha", { "src/b.js": "", "src/gen/c.js": "", "src/x[1].js": "", ".c8rc": { exclude } });

Deno.test("what the coverage config leaves out is excluded, by its glob where that still holds", async () => {
  const { structure, owners, notes } = await excluding("test/**", "src/gen/**", "**/src/b.js", "s*/x*");
  assert.deepEqual(structure.exclude, ["b.js", "gen/**", "x\\[1\\].js"]);
  assert.deepEqual(owners, { "src/a.js": "test/a.test.js" });
  assert.ok(notes.includes("Excluded 3 files that .c8rc leaves out of coverage, such as src/b.js."), notes.join("\n"));
});

Deno.test("globs that leave nothing, bring files back or are too long exclude nothing", async () => {
  for (const globs of [["src"], ["src/gen", "!src/gen/c.js"], [`src/${"*".repeat(70_000)}`]]) {
    assert.deepEqual((await excluding(...globs)).structure.exclude, []);
  }
});
