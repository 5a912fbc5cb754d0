import assert from "node:assert/strict";
import { scripted, trial } from "../trial.ts";

const MEMBERS = "p/a/src/x.ts p/a/src/x.test.ts p/b/src/x.ts p/b/src/x.test.ts package.json";
const members = (a, b) => ({
  "p/a/package.json": { name: "a", scripts: { test: a } },
  "p/b/package.json": { name: "b", scripts: { test: b } },
});

Deno.test("Vitest's projects run once, from the top, and a Jest package apart", async () => {
  const top = { "vitest.config.ts": "export default { test: { projects: ['p/*'] } }" };
  assert.deepEqual((await trial(MEMBERS, { ...top, ...members("vitest") })).runs, ["vitest in .", "vitest in ."]);
  assert.deepEqual((await trial(MEMBERS, { ...top, ...members("vitest", "jest") })).runs, [
    "vitest in .",
    "jest in p/b",
  ]);
});

Deno.test("without a workspace, each package runs in its own folder", async () => {
  assert.deepEqual((await trial(MEMBERS, members("vitest", "vitest"))).runs, ["vitest in p/a", "vitest in p/b"]);
});

Deno.test("a script counts before a config, that before the tests' imports, and those before a dependency", async () => {
  const manifest = { devDependencies: { mocha: "11" } };
  const imports = { "test/a.test.js": 'require("node:test")' };
  const config = { ...imports, "jest.config.json": {} };
  const found = [["vitest", config], ["other", config], ["other", imports], ["other", {}]]
    .map(async ([script, files]) => (await scripted(script, files, manifest)).structure.test.runner);
  assert.deepEqual(await Promise.all(found), ["vitest", "jest", "node", "mocha"]);
});

Deno.test("a script that runs one file at a time gets one worker", async () => {
  const scripts = ["jest -i", "vitest run --no-file-parallelism", "jest --maxWorkers=12"];
  const found = await Promise.all(scripts.map((script) => scripted(script)));
  assert.deepEqual(found.map(({ structure }) => structure.test.workers), [1, 1, undefined]);
});

Deno.test("a missing coverage package is named", async () => {
  const needs = async (script, devDependencies) =>
    (await scripted(script, {}, { devDependencies })).notes.filter((note) => note.startsWith("Measuring"));
  assert.deepEqual(await needs("vitest"), ["Measuring needs @vitest/coverage-v8. Add it to devDependencies."]);
  assert.deepEqual([await needs("mocha", { nyc: "17" }), await needs("jest")], [[], []]);
});
