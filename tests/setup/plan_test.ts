import assert from "node:assert/strict";
import { trial } from "./trial.ts";

Deno.test("a package without a known framework is left out where others can run", async () => {
  const { runs, notes } = await trial("go.mod a.go a_test.go web/package.json web/a.js web/a.test.js");
  assert.deepEqual(runs, ["go in ."]);
  assert.match(notes[1], /^Left out web: no built-in runner/);
});

Deno.test("on its own, it is written, with the keys to set", async () => {
  const { owners, notes } = await trial("a.js a.test.js", { "package.json": "{" });
  assert.deepEqual(owners, { "a.js": "a.test.js" });
  assert.match(notes.join("\n"), /Could not parse package.json.*\n.*Set test.command/);
});

Deno.test("sources outside the chosen folder are pointed out", async () => {
  const { notes } = await trial("setup.py src/a.py tests/test_a.py tools/b.py");
  assert.equal(notes[1], "No structure holds 1 file outside src, such as tools/b.py.");
});

Deno.test("entry files beside lib get a structure, and those beside src do not", async () => {
  const files = "index.js cli.js demo.js a.config.js tools/c.js test/a.test.js test/index.test.js";
  const manifest = { "package.json": { bin: { shop: "./cli.js" }, scripts: { test: "c8 --100 mocha" } } };
  const { owners, notes, config } = await trial(`${files} lib/a.js`, manifest);
  assert.deepEqual(owners, { "lib/a.js": "test/a.test.js", "cli.js": "", "index.js": "test/index.test.js" });
  assert.equal(config.globalMinimum, 100);
  assert.ok(notes.includes("No structure holds 2 files outside lib, such as demo.js."), notes.join("\n"));
  assert.deepEqual(Object.keys((await trial(`${files} src/a.js`, manifest)).owners), ["src/a.js"]);
});
