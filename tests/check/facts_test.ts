import assert from "node:assert/strict";
import { factsOf } from "../../src/check/facts.ts";
import { project } from "../project.ts";

const NAMING = { sourceExtensions: [".ts"], namespaceRoots: new Map(), namespaceSeparator: "." };

async function facts(text, file, changes = undefined, format = "lcov") {
  using p = project({ "a.ts": text });
  const byName = new Map(["one", "two", "other"].map((name) => [name, { files: [name], label: name }]));
  const coverage = {
    format,
    hasAttribution: true,
    files: new Map(file ? [["a.ts", { byTest: new Map(), covered: [], ...file }]] : []),
  };
  return await factsOf({ path: "a.ts", owners: ["one", "two"] }, NAMING, {
    root: p.root,
    coverage,
    attribution: { byName },
    changes,
  });
}

Deno.test("matched lines are those of all the owners together", async () => {
  const byTest = new Map([["one", [1, 1]], ["two", [2, 2]], ["other", [1, 3]]]);
  const found = await facts(
    "a\nb\nc\n// d",
    { executableCount: 4, covered: [1, 3], byTest },
    new Map([["a.ts", [[2, 4]]]]),
  );
  assert.deepEqual([found.percent, found.matchedLines, found.changedLines, found.identifier], [
    75,
    [1, 2],
    [2, 3],
    "A",
  ]);
});

Deno.test("a source with nothing to execute needs no coverage, whether the tool omits it or lists it as missed", async () => {
  const states = async (text) => {
    const all = [
      await facts(text),
      await facts(text, { executableCount: 3 }),
      await facts(text, { executableCount: 0 }),
    ];
    return all.map(({ state, percent }) => `${state} ${percent}`);
  };
  assert.deepEqual(await states('export interface A {}\nexport * from "./b.ts";'), [
    "empty 100",
    "empty 100",
    "empty 100",
  ]);
  assert.deepEqual(await states("export const a = f();"), ["unloaded 0", "measured 0", "empty 100"]);
});

Deno.test("a stated percentage is taken as given", async () => {
  assert.equal((await facts("", { executableCount: 0, statedPercent: 12.345 })).percent, 12.345);
});

Deno.test("a file of re-exports has nothing to execute, even when another test has loaded it", async () => {
  const loaded = { executableCount: 1, covered: [1, 1], byTest: new Map([["other", [1, 1]]]) };
  assert.deepEqual([(await facts('export * from "b";', loaded)).state, (await facts("f();", loaded)).state], [
    "empty",
    "measured",
  ]);
});

Deno.test("what coverage.py saw at import counts for the owner", async () => {
  const file = { executableCount: 4, covered: [1, 4], byTest: new Map([["one", [3, 3]], ["other", [4, 4]]]) };
  assert.deepEqual((await facts("", file, undefined, "coveragepy-json")).matchedLines, [1, 3]);
  assert.deepEqual((await facts("", file)).matchedLines, [3, 3]);
});
