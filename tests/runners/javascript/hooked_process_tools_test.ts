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

const ONE_FAILS = { "test/a.test.js": signTest(2, 1), "test/b.test.js": signTest(2, 7) };
const TOLERANT = { quarantine: ["test/b.test.js"] };
const UNBLAMED = { message: /failed outside any test$/ };
const IF_BROKEN = "if (process.getBuiltinModule('fs').existsSync('broken')) throw new Error('no teardown');";
const TEARDOWNS = {
  vitest: {
    "vitest.config.mjs": "export default { test: { globals: true, globalSetup: './setup.mjs' } };",
    "setup.mjs": `export function teardown() { ${IF_BROKEN} }`,
  },
  jest: {
    "jest.config.js": "module.exports = { globalTeardown: './teardown.js' };",
    "teardown.js": `module.exports = () => { ${IF_BROKEN} };`,
  },
};

for (const install of ["vitest4", "vitest5", "jest29", "jest30"]) {
  Deno.test(`under ${install}, a failed test hides no failed teardown, whether it stops the run or is quarantined`, async () => {
    const files = { ...TEARDOWNS[install.replace(/\d+/, "")], ...ONE_FAILS };
    using tree = smallProject(install, files);
    const saysSo = async () => (await record(tree, { workers: 1 })).notices.some((text) => /outside any/.test(text));
    assert.equal(await saysSo(), false);
    tree.write({ broken: "" });
    assert.equal(await saysSo(), true);
    using tolerant = smallProject(install, { ...files, broken: "" }, TOLERANT);
    await assert.rejects(record(tolerant), { ...UNBLAMED, hint: /no teardown/ });
  });
}

Deno.test("in Vitest, quarantine covers a file's own crash or unhandled error, but not an error that is no file's", async () => {
  using tree = smallProject("vitest5", {
    ...ONE_FAILS,
    "test/b.test.js": signTest(2, 1, "Promise.reject(new Error('own')); await new Promise(setImmediate);"),
    "test/crash.test.js": "process.kill(process.pid, 'SIGKILL');",
  }, { quarantine: ["test/{b,crash}.test.js"] });
  assert.ok((await record(tree)).passed);
  const plugin = `{
    name: "stray",
    configureVitest({ vitest }) { globalThis.state = vitest.state; },
    transform() { state.catchError(new Error("lost"), "Unhandled Error"); },
  }`;
  tree.write({ "vitest.config.mjs": `export default { plugins: [${plugin}], test: { globals: true } };` });
  await assert.rejects(record(tree), { ...UNBLAMED, hint: /lost/ });
});

Deno.test("in Jest, a quarantined failure passes whatever its exit code, but hides no obsolete snapshot", async () => {
  using tree = smallProject("jest30", ONE_FAILS, { ...TOLERANT, args: ["--testFailureExitCode", "3"] });
  assert.ok((await record(tree)).passed);
  const snapshot = "// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[`old 1`] = `1`;\n";
  for (const name of ["a", "gone"].map((name) => `test/__snapshots__/${name}.test.js.snap`)) {
    tree.write({ [name]: snapshot });
    await assert.rejects(record(tree), { ...UNBLAMED, hint: /obsolete/ });
    Deno.removeSync(tree.path(name));
  }
});
