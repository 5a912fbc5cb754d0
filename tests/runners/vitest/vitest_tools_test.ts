import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { project } from "../../project.ts";
import {
  assertBasicResults,
  basicProject,
  outcomes,
  recorded,
  signTest,
  smallProject,
} from "../javascript/installs.ts";
import { assertSameAsProcessPerFile, assertSameTotalsAsOrdinaryRun, record, TOOLS } from "../oracle.ts";

const NEGATIVE = { "src/sign.js": [1, 2, 3] };
const POSITIVE = { "src/sign.js": [1, 2, 5] };
const BOTH_SIGNS = { "test/a.test.js": signTest(-2, -1), "test/b.test.js": signTest(2, 1) };
const configWith = (test) => ({
  "vitest.config.mjs": `export default ${JSON.stringify({ test: { globals: true, ...test } })};`,
});

for (const install of ["vitest5", "vitest4"]) {
  for (const provider of ["v8", "istanbul"]) {
    Deno.test(`${install} with ${provider} gives the lines of one process per file, and the ordinary totals`, async () => {
      using tree = basicProject(install, { args: [`--coverage.provider=${provider}`, "--coverage"] });
      tree.write({ "coverage/index.html": "the user's own" });
      const run = await assertSameAsProcessPerFile(tree);
      assertBasicResults(run);
      assert.deepEqual(run.notices, [
        `Vitest's coverage.thresholds is not applied, only parity.yaml's rules: {"lines":100}`,
      ]);
      assert.deepEqual(tree.list("coverage"), ["index.html"]);
      assert.equal(recorded(tree).files.get("src/types.ts").executableCount, 0);
      await assertSameTotalsAsOrdinaryRun(tree);
    });
  }

  Deno.test(`${install} isolates files in every pool, though its config does not`, async () => {
    const pools = ["forks", "threads", "vmForks", "vmThreads"];
    const projects = pools.map((pool) => (
      { test: { name: pool, pool, globals: true, isolate: false, include: [`test/${pool}/*`] } }
    ));
    const tests = pools.flatMap((pool) => [[`test/${pool}/a.test.js`, -1], [`test/${pool}/b.test.js`, 1]]);
    using tree = smallProject(install, {
      ...configWith({ projects }),
      ...Object.fromEntries(tests.map(([path, n]) => [path, signTest(n, n).replace("../", "../../")])),
    });
    assert.deepEqual((await record(tree, { workers: 1 })).notices, []);
    assert.deepEqual(
      recorded(tree).byTest,
      Object.fromEntries(tests.map(([path, n]) => [path, n < 0 ? NEGATIVE : POSITIVE])),
    );
  });

  Deno.test(`${install} reports each kind of failure with its own output, and keeps going despite bail`, async () => {
    using tree = smallProject(install, {
      ...configWith({ bail: 1 }),
      "test/wrong.test.js": signTest(2, 7, "console.log('a clue');"),
      "test/broken.test.js": "throw new Error('broken at import');",
      "test/hook.test.js": signTest(2, 1, "afterAll(() => { throw new Error('broken hook'); });"),
      "test/crash.test.js": "test('dies', () => process.kill(process.pid, 'SIGKILL'));",
      "test/good.test.js": signTest(2, 1),
    });
    const { results } = await record(tree, { keepGoing: true });
    const [broken, crash, good, hook, wrong] = results;
    assert.deepEqual(results.map(({ outcome }) => outcome), ["fail", "error", "pass", "fail", "fail"]);
    assert.match(broken.output, /broken at import/);
    assert.match(crash.output, /Worker exited unexpectedly/);
    assert.equal(good.output, "");
    assert.match(hook.output, /broken hook/);
    assert.match(wrong.output, /a clue[^]*FAIL signs[^]*expected 1 to be 7[^]*wrong\.test\.js:3/);
  });

  Deno.test(`${install} stops as soon as a worker crashes`, async () => {
    using tree = smallProject(install, {
      "test/crash.test.js": "test('dies', () => process.kill(process.pid, 'SIGKILL'));",
      "test/later.test.js": "for (;;);",
    });
    const run = await record(tree, { workers: 1 });
    assert.deepEqual(outcomes(run), { "test/crash.test.js": "error" });
    assert.match(run.results[0].output, /Worker exited unexpectedly with signal SIGKILL/);
  });

  Deno.test(`${install} runs the global teardown when a failure stops the run`, async () => {
    using tree = smallProject(install, {
      ...configWith({ globalSetup: "./setup.mjs" }),
      "setup.mjs": "import fs from 'node:fs';\nexport const teardown = () => fs.appendFileSync('log', 'down');",
      "test/a.test.js": signTest(2, 7),
      "test/hang.test.js": "for (;;);",
    });
    assert.deepEqual(outcomes(await record(tree, { workers: 2 })), { "test/a.test.js": "fail" });
    assert.equal(tree.read("log"), "down");
  });

  Deno.test(`${install} fails the run for a failed global teardown`, async () => {
    using tree = smallProject(install, {
      ...configWith({ globalSetup: "./setup.mjs" }),
      "setup.mjs": "export function teardown() { throw new Error('no teardown'); }",
      "test/a.test.js": signTest(2, 1),
    });
    await assert.rejects(record(tree), { message: "Vitest failed outside any test", hint: /no teardown/ });
  });

  Deno.test(`${install} reports type tests, and fails the run for a type error in a file that also runs`, async () => {
    const checker = join(TOOLS, "vitest-typecheck/node_modules/.bin/tsc");
    const typed = (value) => `import { test } from "vitest";\ntest("types", () => { const n: number = ${value}; });\n`;
    using tree = smallProject(install, {
      ...configWith({ typecheck: { enabled: true, checker, include: ["test/*.ts"] } }),
      "tsconfig.json": { compilerOptions: { noResolve: true, lib: ["es5"], types: [] } },
      "vitest.d.ts": 'declare module "vitest";',
      "test/both.test.ts": typed('"text"'),
      "test/only.test-d.ts": typed(1),
    });
    const seen = {};
    const onEvent = ({ result }) => result && (seen[result.test] = result.outcome);
    const checked = [];
    const onObservation = (test, { checksTypes, unmeasured }) =>
      checksTypes && unmeasured.includes(tree.path(test)) && checked.push(test);
    await assert.rejects(record(tree, { onEvent, onObservation }), {
      hint: /'string' is not assignable to type 'number'/,
    });
    assert.deepEqual(checked.sort(), ["test/both.test.ts", "test/only.test-d.ts"]);
    assert.deepEqual(seen, { "test/both.test.ts": "pass", "test/only.test-d.ts": "pass" });
  });

  Deno.test(`${install} runs the shard that test.args names`, async () => {
    using tree = smallProject(install, BOTH_SIGNS, { args: ["--shard=1/2"] });
    assert.deepEqual(Object.values(outcomes(await record(tree))), ["pass"]);
  });
}

Deno.test("in a pnpm workspace, a test that runs in two projects gets the union of its lines", async () => {
  using tree = project();
  cpSync(join(TOOLS, "vitest-workspace"), tree.root, { recursive: true, verbatimSymlinks: true });
  const { recorded, results } = await assertSameAsProcessPerFile(tree);
  assert.deepEqual(recorded["packages/core/test/length.test.js"], { "packages/core/src/length.js": [2, 3, 5] });
  assert.deepEqual(recorded["packages/app/test/label.test.js"]["packages/core/src/length.js"], [2, 5]);
  assert.deepEqual(results.map(({ cases }) => cases.length), [1, 2]);

  tree.write({ "parity.yaml": `${tree.read("parity.yaml")}  cwd: packages/app\n` });
  assert.deepEqual(outcomes(await record(tree)), { "packages/app/test/label.test.js": "pass" });
});

Deno.test("an unhandled rejection fails its file, unless the config ignores it", async () => {
  const rejects = "test('leaks', async () => { Promise.reject(new Error('lost')); await new Promise(setImmediate); });";
  using tree = smallProject("vitest5", { ...BOTH_SIGNS, "test/a.test.js": signTest(2, 1, rejects) });
  const run = await record(tree, { keepGoing: true });
  assert.deepEqual(outcomes(run), { "test/a.test.js": "fail", "test/b.test.js": "pass" });
  assert.match(run.results[0].output, /FAIL Unhandled error\nError: lost/);
  tree.write(configWith({ dangerouslyIgnoreUnhandledErrors: true }));
  assert.ok((await record(tree)).passed);
});

Deno.test("a file that times out shows what it printed, and the global teardown runs", async () => {
  using tree = smallProject("vitest5", {
    ...configWith({ globalSetup: "./setup.mjs" }),
    "setup.mjs": "import fs from 'node:fs';\nexport const teardown = () => fs.appendFileSync('log', 'down');",
    "test/a.test.js": "console.log('connecting');\nawait new Promise(() => setInterval(() => {}, 1000));",
  });
  const { results: [hung] } = await record(tree, { timeout: 20 });
  assert.match(hung.output, /a\.test\.js printed:\nconnecting/);
  assert.equal(tree.read("log"), "down");
});

Deno.test("a fallback that Vitest's config causes still lists the thresholds", async () => {
  const coverage = { provider: "custom", customProviderModule: "@vitest/coverage-v8", thresholds: { lines: 100 } };
  using tree = smallProject("vitest5", { ...configWith({ coverage }), "test/a.test.js": signTest(2, 1) });
  assert.match((await record(tree)).notices[0], /thresholds is not applied.*"lines":100/);
});

Deno.test("an unknown Vitest takes one process per file, says so once, and keeps namesakes apart", async () => {
  using tree = smallProject("vitest3", {
    "test/[a].test.js": signTest(-2, -1),
    "test/[a].test.jsx": signTest(2, 1),
    "src/unloaded.js": "export const one = 1;\n",
  });
  const { notices, recorded } = await assertSameAsProcessPerFile(tree);
  assert.notDeepEqual(recorded["test/[a].test.js"], recorded["test/[a].test.jsx"]);
  assert.equal(notices.length, 1);
  assert.match(
    notices[0],
    /^Vitest 3\.2\.4 is not a version that Parity knows, so each test file gets its own process/,
  );
  await assertSameTotalsAsOrdinaryRun(tree);
});

Deno.test("a missing Vitest or coverage provider is an error that gives the command to install it", async () => {
  using tree = smallProject("vitest4", { ...BOTH_SIGNS, "yarn.lock": "" });
  Deno.removeSync(tree.path("node_modules/vitest"));
  await assert.rejects(record(tree), { hint: "Install it with: yarn add -D vitest @vitest/coverage-v8" });

  // A copy, because Vitest also looks beside its real folder.
  Deno.removeSync(tree.path("node_modules"), { recursive: true });
  const filter = (path) => !path.includes("@vitest/coverage-");
  cpSync(join(TOOLS, "vitest4/node_modules"), tree.path("node_modules"), { recursive: true, filter });
  await assert.rejects(record(tree), {
    message: `Vitest needs the package "@vitest/coverage-v8", which is not installed in ${tree.root}`,
    hint: "Install it with: yarn add -D @vitest/coverage-v8@4.1.12",
  });
});
