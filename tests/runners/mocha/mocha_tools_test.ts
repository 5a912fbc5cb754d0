import assert from "node:assert/strict";
import { fixture } from "../../project.ts";
import { assertSameAsProcessPerFile, assertSameTotalsAsOrdinaryRun, record } from "../oracle.ts";
import { casesOf, install, linesByTest, projectWith, SIGN } from "../projects.ts";
import { outcomes, resultOf } from "../results.ts";

const PASSING = 'it("signs", () => require("../src/sign.js").sign(1));\n';

function mochaProject(files, { args = [], ...test } = {}) {
  const settings = { runner: "mocha", args: ["--timeout", "60000", ...args], ...test };
  return install(projectWith(settings, { "package.json": {}, "src/sign.js": SIGN, ...files }), "mocha-c8");
}

for (const tool of ["c8", "nyc"]) {
  Deno.test(`each test's lines are those of its own ${tool} mocha`, async () => {
    const config = { all: true, include: ["src"], exclude: ["src/index.js"], "check-coverage": true, lines: 99 };
    using made = install(fixture("runners/mocha", { ".nycrc.json": config, "coverage/keep": "" }), `mocha-${tool}`);
    const before = made.list();
    const run = await assertSameAsProcessPerFile(made, { workers: 2 });
    await assertSameTotalsAsOrdinaryRun(made);
    assert.deepEqual(casesOf(run, "test/cart.test.js"), ["pass total > adds tax", "skip total > rounds"]);
    assert.equal(outcomes(run)["test/skipped.test.js"], "skip");
    assert.ok("src/cli.js" in run.recorded["test/cli.test.js"], "a subprocess counts");
    assert.deepEqual(run.notices, [`The coverage thresholds of ${tool} are not applied: lines 99%`]);
    assert.deepEqual([made.list(), made.list("coverage")], [[".parity", ...before].sort(), ["keep"]]);
  });
}

Deno.test("a loader's source maps hold, also where Mocha starts a second process for Node's options", async () => {
  using made = mochaProject({
    ".mocharc.json": { extension: ["ts"], "node-option": ["import=tsx"] },
    "src/half.ts": "type N = number;\n\nexport function half(n: N): N {\n  return n / 2;\n}\n",
    "test/half.test.ts": 'import { half } from "../src/half.ts";\nit("halves", () => void half(1));\n',
    "test/load.test.ts": 'import "../src/half.ts";\nit("loads", () => {});\n',
  });
  const { recorded } = await assertSameAsProcessPerFile(made);
  assert.deepEqual(Object.values(recorded).map((files) => files["src/half.ts"].includes(4)), [true, false]);
});

Deno.test("--file and a spec of root hooks serve every test, from test.cwd, and one test can run alone", async () => {
  const test = 'it("has both", () => require("assert").equal(require("../../src/sign.js").sign(first * hooked), 1));';
  using made = mochaProject({
    "web/first.js": "global.first = -1;",
    "web/test/a.test.js": `${test}\nrequire("assert").ok(first);`,
    "web/test/b.test.js": test,
    "web/test/setup.js": "before(() => { global.hooked = -1; });",
    ".c8rc.json": { allowExternal: true },
  }, { cwd: "web", args: ["--file", "first.js"] });
  const { notices } = await record(made);
  assert.deepEqual(notices, ["Loaded with every test, for its root hooks or globals: web/test/setup.js"]);
  assert.deepEqual(outcomes(await record(made, { paths: [made.path("web/test/b.test.js")] })), {
    "web/test/b.test.js": "pass",
  });
  assert.deepEqual(Object.keys(linesByTest(made)), ["web/test/a.test.js", "web/test/b.test.js"]);
});

Deno.test("parallel and watch modes, the reporter and fail-zero of .mocharc are set aside", async () => {
  using made = mochaProject({
    ".mocharc.json": {
      parallel: true,
      watch: true,
      "fail-zero": true,
      reporter: "xunit",
      "reporter-option": ["output=out.xml"],
    },
    // An option for Node would show that Mocha had to start a second process.
    "test/a.test.js": `${PASSING}require("assert").deepEqual(process.execArgv, []);`,
    "test/b.test.js": 'it("is filtered out", () => { throw 1; });',
  }, { args: ["--grep", "signs"] });
  assert.deepEqual(outcomes(await record(made)), { "test/a.test.js": "pass", "test/b.test.js": "skip" });
  assert.ok(!made.list().includes("out.xml"));
});

Deno.test("the first failure stops the run, and keep-going reports every kind", async () => {
  using made = mochaProject({
    "test/a.test.js": 'it("a", () => { throw new Error("wrong sum"); });',
    "test/b.test.js": 'it("b", () => void setTimeout(() => Promise.reject(new Error("stray")), 50));',
    "test/c.test.js": "this is no program",
    "test/d.test.js": 'it("d", () => process.exit(0));',
    "test/e.test.js": PASSING,
  });
  assert.deepEqual(outcomes(await record(made)), { "test/a.test.js": "fail" });
  const run = await record(made, { keepGoing: true });
  assert.deepEqual(Object.values(outcomes(run)), ["fail", "fail", "fail", "error", "pass"]);
  assert.match(resultOf(run, "test/a.test.js").output, /wrong sum/);
  assert.match(resultOf(run, "test/b.test.js").output, /stray/);
});

Deno.test("a failing global teardown fails the run", async () => {
  const files = {
    "test/a.test.js": PASSING,
    "down.js": 'exports.mochaGlobalTeardown = () => { throw new Error("down"); };',
  };
  using made = mochaProject(files, { args: ["--require", "down.js"] });
  const { outcome, output } = resultOf(await record(made), "test/a.test.js");
  assert.equal(outcome, "fail");
  assert.match(output, /Error: down/);
});

Deno.test("a hang at import time is that test's timeout", async () => {
  using made = mochaProject({ "test/a.test.mjs": "await new Promise(() => setInterval(() => {}, 1000));" });
  assert.equal(resultOf(await record(made, { timeout: 0.5 }), "test/a.test.mjs").timedOutAfter, 0.5);
});

Deno.test("a missing Mocha, a missing coverage tool and a project without tests are explained", async () => {
  using bare = projectWith({ runner: "mocha" }, { "src/sign.js": SIGN });
  await assert.rejects(record(bare), { hint: /npm install -D mocha c8$/ });
  using made = mochaProject({});
  await assert.rejects(record(made), { message: /^Cannot list the tests of Mocha/, hint: /No test files found/ });
  const running = new Deno.Command("ps", { args: ["-Awwo", "args"] }).outputSync().stdout;
  assert.ok(!new TextDecoder().decode(running).includes(made.root), "the converter outlived the run");
  Deno.removeSync(made.path("node_modules/c8"));
  await assert.rejects(record(made), { hint: /npm install -D c8$/ });
});

Deno.test("a test that has passed is still measured and observed after an interrupt", async () => {
  using made = mochaProject({ "test/a.test.js": PASSING, "test/b.test.js": PASSING });
  const stop = new AbortController(), seen = {};
  const onEvent = ({ type }) => type === "result" && stop.abort();
  const onObservation = (test, { entered }) => test && (seen[test] = entered);
  await assert.rejects(record(made, { signal: stop.signal, onEvent, onObservation }), { name: "AbortError" });
  assert.deepEqual(seen, { "test/a.test.js": { [made.path("src/sign.js")]: [1] } });
});
