import assert from "node:assert/strict";
import { record } from "../oracle.ts";
import { outcomes, signTest, smallProject } from "./installs.ts";
import { observe } from "./observations.ts";

for (const [install, config] of [["vitest5", "vitest.config.mjs"], ["jest30", "jest.config.js"]]) {
  Deno.test(`${install} starts files in order, stops at the first failure, and keeps what had passed`, async () => {
    const [early, late] = [signTest(2, 1), signTest(2, 7, "// ".repeat(99))];
    using tree = smallProject(install, {
      "test/a.test.js": early,
      "test/b.test.js": signTest(2, 7),
      "test/c.test.js": late,
    });
    const run = await observe(tree, { workers: 1, keepGoing: false });
    assert.deepEqual(outcomes(run), { "test/a.test.js": "pass", "test/b.test.js": "fail" });
    assert.deepEqual(run.seen["test/a.test.js"].entered, { "src/sign.js": [1] });
    assert.equal(run.published, undefined);
  });

  Deno.test(`under ${install}, a hang at import time is that test's timeout, and a new process runs the rest`, async () => {
    const hang = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);";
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
