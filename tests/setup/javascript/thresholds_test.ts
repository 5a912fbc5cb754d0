import assert from "node:assert/strict";
import { scripted } from "../trial.ts";

const vitest = (thresholds) => ({
  "vitest.config.ts": `export default defineConfig({ test: { coverage: { thresholds: ${thresholds} } } })`,
});
const jest = (coverageThreshold) => ({ jest: { coverageThreshold } });

/** A project, the global minimum and that of each file, and what is said to be left. */
const CASES = {
  "Vitest's lines": [["vitest", vitest("{ lines: 85, 'a/**': { lines: 9 } }")], 85, undefined, /some files only/],
  "Vitest's 100 for each file": [["vitest", vitest("{ 100: true, perFile: true }")], undefined, 100, /branches/],
  "Vitest's computed thresholds": [["vitest", vitest("imported")], undefined, undefined, /computed/],
  "Jest's global lines": [["jest", {}, jest({ global: { lines: 70 } })], 70],
  "Jest's lines beside a folder's": [
    ["jest", {}, jest({ global: { lines: 70 }, a: {} })],
    undefined,
    undefined,
    /leaves out/,
  ],
  "c8's options": [["c8 --check-coverage --lines 95 mocha", { ".c8rc.json": { lines: 5 } }], 95],
  "c8's default": [["mocha", { ".c8rc": { "check-coverage": true, "per-file": true } }], undefined, 90],
  "c8's 100": [["c8 --100 mocha"], 100, undefined, /statements/],
  "nyc's lines without a check": [["nyc mocha", {}, { nyc: { lines: 80 } }]],
  "Node's lines": [["node --test --test-coverage-lines=75"], 75],
  "Deno's lines": [["deno test", { "deno.json": { coverage: { thresholds: { lines: 65 } } } }], 65],
};

for (const [name, [given, global, perFile, left = /^$/]] of Object.entries(CASES)) {
  Deno.test(`init reads ${name}`, async () => {
    const { config, structure, thresholds } = await scripted(...given);
    const rule = structure.rules.find(({ name }) => name === "minimum-coverage");
    assert.deepEqual([config.globalMinimum, rule?.parameters.min], [global, perFile]);
    assert.match(thresholds.filter((note) => note.startsWith("Did not")).join(), left);
  });
}

Deno.test("under Node, c8's overall minimum is carried over only where it holds for each file", async () => {
  const [whole, part] = [await scripted("c8 --100 node --test"), await scripted("c8 --check-coverage node --test")];
  assert.deepEqual([whole.config.globalMinimum, part.config.globalMinimum], [undefined, undefined]);
  assert.match(whole.text, /minimum-coverage: \{ min: 100 \}/);
  assert.match(part.thresholds[0], /^Did not carry over lines from package.json: Node's overall figure/);
});
