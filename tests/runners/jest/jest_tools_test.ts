import assert from "node:assert/strict";
import {
  assertBasicResults,
  basicProject,
  outcomes,
  recorded,
  signTest,
  smallProject,
} from "../javascript/installs.ts";
import { observe } from "../javascript/observations.ts";
import { assertSameAsProcessPerFile, assertSameTotalsAsOrdinaryRun, record } from "../oracle.ts";

const BOTH_SIGNS = { "test/a.test.js": signTest(-2, -1), "test/b.test.js": signTest(2, 1) };
const configWith = (config) => ({
  "jest.config.js": `module.exports = ${JSON.stringify({ cacheDirectory: "<rootDir>/.cache", ...config })};`,
});

for (const install of ["jest30", "jest29"]) {
  for (const provider of ["babel", "v8"]) {
    Deno.test(`${install} with ${provider} and ts-jest gives the lines of one process per file`, async () => {
      using tree = basicProject(install, { args: [`--coverageProvider=${provider}`] });
      tree.write({ "coverage/index.html": "the user's own" });
      const seen = {};
      const run = await assertSameAsProcessPerFile(tree, { onObservation: (test, facts) => seen[test] = facts });
      assert.equal(seen["test/price.test.ts"].checksTypes, false, "the fixture has isolatedModules");
      assertBasicResults(run);
      assert.deepEqual(run.notices, [
        `Jest's coverageThreshold is not applied, only parity.yaml's rules: {"global":{"lines":100}}`,
      ]);
      assert.deepEqual(tree.list("coverage"), ["index.html"]);
      if (provider === "babel") assert.equal(recorded(tree).files.get("src/types.ts").executableCount, 0);
      await assertSameTotalsAsOrdinaryRun(tree);
    });
  }

  for (const workers of [1, 2]) {
    Deno.test(`${install} with ${workers} workers runs the global teardown when a failure stops the run`, async () => {
      using tree = smallProject(install, {
        ...configWith({ globalTeardown: "./teardown.js" }),
        "teardown.js": "module.exports = () => require('node:fs').appendFileSync('log', 'down');",
        "test/a.test.js": signTest(2, 7),
        "test/hang.test.js": "for (;;);",
      });
      assert.deepEqual(outcomes(await record(tree, { workers })), { "test/a.test.js": "fail" });
      assert.equal(tree.read("log"), "down");
    });
  }

  Deno.test(`${install} reports each kind of failure with its own output, and keeps going despite bail`, async () => {
    using tree = smallProject(install, {
      ...configWith({ bail: 1 }),
      "test/wrong.test.js": signTest(2, 7, "console.log('a clue');"),
      "test/broken.test.js": "throw new Error('broken at import');",
      "test/hook.test.js": signTest(2, 1, "afterAll(() => { throw new Error('broken hook'); });"),
      "test/good.test.js": signTest(2, 1),
    });
    const { results } = await record(tree, { keepGoing: true });
    const [broken, good, hook, wrong] = results;
    assert.deepEqual(results.map(({ outcome }) => outcome), ["fail", "pass", "fail", "fail"]);
    assert.match(broken.output, /broken at import/);
    assert.equal(good.output, "");
    assert.match(hook.output, /broken hook/);
    assert.match(wrong.output, /a clue[^]*● signs[^]*Expected: 7[^]*wrong\.test\.js:3/);
  });
}

Deno.test("where ts-jest checks types, a TypeScript module counts as a whole", async () => {
  using tree = smallProject("jest30", {
    ...configWith({ transform: { "[.]ts$": "ts-jest" } }),
    "tsconfig.json": '{ "compilerOptions": { "lib": ["es2015"], "types": [], "esModuleInterop": true } }',
    "src/one.ts": "export const one = (): number => 1;\n",
    "test/a.test.js": signTest('require("../src/one.ts").one()', 1),
  });
  const { checksTypes, unmeasured, directories } = (await observe(tree)).seen["test/a.test.js"];
  assert.deepEqual([checksTypes, unmeasured, directories], [true, ["src/one.ts", "test/a.test.js"], []]);
});

Deno.test("a test that runs in two Jest projects gets the union of its lines", async () => {
  const projects = [-1, 1].map((N) => ({ displayName: `n${N}`, cacheDirectory: "<rootDir>/.cache", globals: { N } }));
  using tree = smallProject("jest30", { ...configWith({ projects }), "test/a.test.js": signTest("N", "N") });
  const { recorded, results } = await assertSameAsProcessPerFile(tree);
  assert.deepEqual(recorded, { "test/a.test.js": { "src/sign.js": [1, 2, 3, 5] } });
  assert.equal(results[0].cases.length, 2);
});

Deno.test("the project's own sequencer shards and orders the tests", async () => {
  using tree = smallProject("jest29", {
    ...configWith({ testSequencer: "./sequencer.js" }),
    ...BOTH_SIGNS,
    "test/c.test.js": signTest(2, 7),
    "sequencer.js": `module.exports = class {
      shard(tests) { return tests.filter(({ path }) => !path.endsWith("c.test.js")); }
      sort(tests) { return tests.sort((left, right) => right.path.localeCompare(left.path)); }
      cacheResults() {}
    };`,
  }, { args: ["--shard=1/2", "--runInBand"], workers: 2 });
  const started = [];
  const run = await record(tree, { onEvent: ({ type, test }) => type === "start" && started.push(test) });
  assert.ok(run.passed);
  assert.deepEqual(started, ["test/b.test.js", "test/a.test.js"]);
});

Deno.test("native ES modules run in Jest's workers if the project's test script turns them on", async () => {
  using tree = smallProject("jest30", configWith({ transform: {} }));
  tree.write({
    ...BOTH_SIGNS,
    "package.json": { type: "module", scripts: { test: "NODE_OPTIONS=--experimental-vm-modules jest" } },
    "jest.config.js": tree.read("jest.config.js").replace("module.exports =", "export default"),
    "src/sign.js": tree.read("src/sign.js").replace("exports.sign =", "export const sign ="),
  });
  await record(tree, { workers: 2 });
  assert.deepEqual(recorded(tree).byTest["test/a.test.js"], { "src/sign.js": [1, 2, 3] });
});

Deno.test("a handle that a test leaves open does not hold the run", async () => {
  const leak = "require('node:timers').setInterval(() => {}, 1000);";
  using tree = smallProject("jest30", { "test/a.test.js": signTest(2, 1, leak) });
  assert.deepEqual(outcomes(await record(tree)), { "test/a.test.js": "pass" });
});

Deno.test("a test that runs in Jest's own process sees the user's arguments alone", async () => {
  const check = "expect(process.argv.slice(2)).toEqual(['--runInBand']);";
  using tree = smallProject("jest29", { "test/a.test.js": signTest(2, 1, check) }, { args: ["--runInBand"] });
  assert.deepEqual(outcomes(await record(tree)), { "test/a.test.js": "pass" });
});

Deno.test("a failed global teardown fails a run whose tests all passed", async () => {
  using tree = smallProject("jest30", {
    ...configWith({ globalTeardown: "./teardown.js" }),
    "teardown.js": "module.exports = () => { throw new Error('no teardown'); };",
    "test/a.test.js": signTest(2, 1),
  });
  await assert.rejects(record(tree), { message: "Jest failed outside any test", hint: /no teardown/ });
});

Deno.test("an unknown Jest takes one process per file, and says so once", async () => {
  using tree = smallProject("jest28", BOTH_SIGNS);
  const { notices } = await record(tree);
  assert.deepEqual(recorded(tree).byTest, {
    "test/a.test.js": { "src/sign.js": [1, 2, 3] },
    "test/b.test.js": { "src/sign.js": [1, 2, 5] },
  });
  assert.equal(notices.length, 1);
  assert.match(notices[0], /^Jest 28\.1\.3 is not a version that Parity knows/);
});

Deno.test("a missing Jest is an error that gives the command to install it", async () => {
  using tree = smallProject("jest30", BOTH_SIGNS);
  Deno.removeSync(tree.path("node_modules/jest"));
  await assert.rejects(record(tree), { hint: "Install it with: npm install -D jest" });
});
