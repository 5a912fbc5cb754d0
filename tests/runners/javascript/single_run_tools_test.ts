import assert from "node:assert/strict";
import { record } from "../oracle.ts";
import { outcomes, recorded, signTest, smallProject } from "./installs.ts";

const BOTH_SIGNS = { "test/a.test.js": signTest(-2, -1), "test/b.test.js": signTest(2, 1) };

for (const [install, config] of [["vitest5", "vitest.config.mjs"], ["jest30", "jest.config.js"]]) {
  Deno.test(`${install} starts once, gives the same bytes with any workers, and reruns a subset`, async () => {
    using tree = smallProject(install, BOTH_SIGNS);
    const count = "process.getBuiltinModule('fs').appendFileSync('starts', process.pid + ' ');";
    tree.write({ [config]: `${count}\n${tree.read(config)}` });
    const bytes = () =>
      tree.list(".parity/per-test/reports").map((name) => tree.read(`.parity/per-test/reports/${name}`));
    await record(tree, { workers: 1 });
    assert.equal(new Set(tree.read("starts").trim().split(" ")).size, 1);
    const serial = bytes();
    await record(tree, { workers: 3 });
    assert.deepEqual(bytes(), serial);
    assert.deepEqual(outcomes(await record(tree, { paths: [tree.path("test/b.test.js")] })), {
      "test/b.test.js": "pass",
    });
    assert.deepEqual(bytes(), serial);
    assert.deepEqual(recorded(tree).byTest["test/a.test.js"], { "src/sign.js": [1, 2, 3] });
  });

  Deno.test(`${install} stops at the first failure, and publishes nothing`, async () => {
    using tree = smallProject(install, { "test/a.test.js": signTest(2, 7), "test/b.test.js": signTest(2, 7) });
    const run = await record(tree, { workers: 1 });
    assert.deepEqual(Object.values(outcomes(run)), ["fail"]);
    assert.equal(run.published, undefined);
  });

  Deno.test(`under ${install}, a hang at import time is that test's timeout, and a new process runs the rest`, async () => {
    // Both frameworks start with the largest file.
    const hang = `// ${"padding ".repeat(50)}\nAtomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);`;
    using tree = smallProject(install, { "test/hang.test.js": hang, "test/rest.test.js": "test('ends', () => {});" });
    const { results: [hung, rest] } = await record(tree, { workers: 1, timeout: 20, keepGoing: true });
    assert.deepEqual([hung.timedOutAfter, rest.outcome], [20, "pass"]);
    assert.doesNotMatch(hung.output, /Exit code/);
  });

  Deno.test(`${install} with no tests, or a broken config, is an error that says so`, async () => {
    using tree = smallProject(install, {});
    await assert.rejects(record(tree), { message: /runner found no test/ });
    tree.write({ [config]: "throw new Error('bad config');" });
    await assert.rejects(record(tree), { message: /^Cannot list the tests of/, hint: /bad config/ });
  });
}
