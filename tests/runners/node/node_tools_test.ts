import assert from "node:assert/strict";
import { join } from "node:path";
import { fixture, REPOSITORY } from "../../project.ts";
import { assertSameAsProcessPerFile, record, TOOLS } from "../oracle.ts";
import { casesOf, install, linesByTest, projectWith, SIGN } from "../projects.ts";
import { outcomes, resultOf } from "../results.ts";

const HEAD = 'const { it, after } = require("node:test");\n';
const PASSING = `${HEAD}it("signs", () => require("../src/sign.js").sign(1));\n`;

function nodeProject(files, test = {}) {
  return projectWith({ runner: "node", ...test }, { "src/sign.js": SIGN, ...files });
}

/** Calls a function of the oracle in a process that has the current Node on its PATH, inside an outer Node test run. */
async function onCurrentNode(made, name) {
  const bin = join(TOOLS, "node-26/bin");
  Deno.statSync(join(bin, "node"));
  const code = `import * as oracle from ${JSON.stringify(join(REPOSITORY, "tests/runners/oracle.ts"))};
    console.log(JSON.stringify(await oracle.${name}({ config: Deno.args[0] }, { workers: 2 }) ?? null));`;
  const env = { PATH: `${bin}:${Deno.env.get("PATH")}`, NODE_TEST_CONTEXT: "child-v8", NODE_V8_COVERAGE: "" };
  const command = new Deno.Command(Deno.execPath(), { args: ["eval", code, made.config], cwd: REPOSITORY, env });
  const { success, stdout, stderr } = await command.output();
  assert.ok(success, new TextDecoder().decode(stderr));
  return JSON.parse(new TextDecoder().decode(stdout));
}

function assertFixtureResults(run) {
  assert.deepEqual(casesOf(run, "test/cart.test.js"), ["pass total > adds tax", "skip total > rounds"]);
  assert.equal(outcomes(run)["test/skipped.test.js"], "skip");
  assert.deepEqual(run.recorded["test/alone.test.js"], {});
  assert.ok("src/cli.js" in run.recorded["test/cli.test.js"], "a subprocess counts");
}

Deno.test("each test's lines are those of its own node --test", async () => {
  using made = fixture("runners/node");
  const before = made.list();
  assertFixtureResults(await assertSameAsProcessPerFile(made, { workers: 2 }));
  assert.deepEqual(made.list(), [".parity", ...before]);
});

Deno.test("a current Node gives its own lines too, for TypeScript and for names that it reads as globs", async () => {
  using made = fixture("runners/node", {
    "src/twice.mts": "export function twice(n: number): number {\n  return n * 2;\n}\n",
    "test/{a,b}*.test.mts": 'import { twice } from "../src/twice.mts";\ntwice(1);\n',
    "test/{a,b}c.test.mts": "",
  });
  const run = await onCurrentNode(made, "assertSameAsProcessPerFile");
  assertFixtureResults(run);
  assert.deepEqual(run.recorded["test/{a,b}*.test.mts"], { "src/twice.mts": [1, 2, 3] });
  assert.equal(casesOf(run, "test/{a,b}*.test.mts").length, 1);
});

Deno.test("a current Node's filters and unloaded sources hold, and its thresholds and global setup are named", async () => {
  const args = ["--test-coverage-include-all", "--test-coverage-include=src/**", "--test-global-setup=setup.js"];
  const files = { "test/a.test.js": PASSING, "src/unloaded.js": SIGN, "setup.js": "exports.globalSetup = () => {};" };
  using made = nodeProject(files, { args });
  assert.deepEqual((await onCurrentNode(made, "record")).notices, [
    "Test files run one at a time because of --test-global-setup=setup.js",
  ]);
  await onCurrentNode(made, "assertSameTotalsAsOrdinaryRun");

  using strict = nodeProject(files, { args: ["--test-coverage-lines=100"] });
  const { passed, notices } = await onCurrentNode(strict, "record");
  assert.deepEqual([passed, notices], [true, [
    "Node's coverage thresholds are not applied: --test-coverage-lines=100",
  ]]);
});

Deno.test("a loader's source maps hold, and paths in test.args choose the files", async () => {
  using made = nodeProject({
    "src/half.ts": "type N = number;\n\nexport function half(n: N): N {\n  return n / 2;\n}\n",
    "test/half.test.ts": 'import { half } from "../src/half.ts";\nhalf(1);\n',
    "test/other.test.js": "throw 1;",
  }, { args: ["--import", "tsx", "--enable-source-maps", "test/half.test.ts"] });
  const { recorded } = await onCurrentNode(install(made, "node-tsx"), "assertSameAsProcessPerFile");
  assert.deepEqual(Object.keys(recorded), ["test/half.test.ts"]);
  assert.ok(recorded["test/half.test.ts"]["src/half.ts"].includes(4));
});

Deno.test("tests are listed without running them, from test.cwd, and one can run alone", async () => {
  const counted = 'require("fs").appendFileSync("runs", "x");\nrequire("../../src/sign.js");\n';
  using made = nodeProject({ "web/test/a.test.js": counted, "web/test/b.test.js": counted, "test/c.js": "throw 1" }, {
    cwd: "web",
  });
  await record(made);
  assert.deepEqual(outcomes(await record(made, { paths: [made.path("web/test/b.test.js")] })), {
    "web/test/b.test.js": "pass",
  });
  assert.equal(made.read("web/runs"), "xxx");
  assert.deepEqual(Object.keys(linesByTest(made)), ["web/test/a.test.js", "web/test/b.test.js"]);
});

Deno.test("the first failure stops the run, and keep-going reports every kind", async () => {
  using made = nodeProject({
    "test/a.test.js": `${HEAD}it("a", () => { throw new Error("wrong sum"); });`,
    "test/b.test.js": `${HEAD}it("b", () => void setTimeout(() => Promise.reject(new Error("stray")), 20));`,
    "test/c.test.js": `${HEAD}it("c", () => {});\nafter(() => { throw new Error("teardown"); });`,
    "test/d.test.js": `${HEAD}it("d", () => {});\nprocess.on("exit", () => process.exitCode = 3);`,
    "test/e.test.js": `${PASSING}it.todo("later", () => { throw 1; });`,
  }, { workers: 1 });
  assert.deepEqual(outcomes(await record(made)), { "test/a.test.js": "fail" });
  const run = await record(made, { keepGoing: true });
  assert.deepEqual(Object.values(outcomes(run)), ["fail", "fail", "fail", "fail", "pass"]);
  assert.match(resultOf(run, "test/a.test.js").output, /wrong sum/);
  assert.doesNotMatch(resultOf(run, "test/a.test.js").output, /coverage report/);
  assert.match(resultOf(run, "test/b.test.js").output, /stray/);
});

Deno.test("a hang at import time is that test's timeout", async () => {
  using made = nodeProject({ "test/a.test.js": "setInterval(() => {}, 1000);" });
  assert.equal(resultOf(await record(made, { timeout: 0.5 }), "test/a.test.js").timedOutAfter, 0.5);
});

Deno.test("an option that Node refuses, and a project without tests, are explained", async () => {
  using refused = nodeProject({}, { args: ["--no-such-option"] });
  await assert.rejects(record(refused), { message: /^Cannot list the tests of Node/, hint: /no-such-option/ });
  using empty = nodeProject({});
  await assert.rejects(record(empty), /The node runner found no test/);
});
