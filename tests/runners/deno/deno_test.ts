import assert from "node:assert/strict";
import { GRANTING_OPTIONS } from "../../../src/runners/deno/deno.ts";
import { fixture } from "../../project.ts";
import { assertSameAsProcessPerFile, assertSameTotalsAsOrdinaryRun, record } from "../oracle.ts";
import { casesOf, linesByTest, projectWith } from "../projects.ts";
import { outcomes, resultOf } from "../results.ts";
import { denoProject, PASSING } from "./projects.ts";

Deno.test("each test's lines are those of its own deno test", async () => {
  using made = fixture("runners/deno");
  const before = made.list();
  const run = await assertSameAsProcessPerFile(made, { workers: 2 });
  await assertSameTotalsAsOrdinaryRun(made);
  assert.deepEqual(casesOf(run, "tests/cart_test.ts"), ["pass adds tax", "skip rounds", "pass adds tax > in Sweden"]);
  assert.equal(outcomes(run)["tests/skipped_test.ts"], "skip");
  assert.deepEqual(run.recorded["tests/[id] (new), {a}_test.ts"], { "src/latest.ts": [1, 2, 3] });
  assert.deepEqual(made.list(), [".parity", ...before]);
});

Deno.test("a name with a wildcard runs alone, and so does a test that is asked for", async () => {
  using made = denoProject({ "test/*.test.ts": PASSING, "test/b.test.ts": 'Deno.test("b", () => {});' });
  assert.deepEqual(casesOf(await record(made), "test/*.test.ts"), ["pass one"]);
  assert.deepEqual(outcomes(await record(made, { paths: [made.path("test/b.test.ts")] })), {
    "test/b.test.ts": "pass",
  });
});

Deno.test("test.args choose the config, the files and the cases", async () => {
  using made = denoProject({
    "other.json": { imports: { one: "./src/one.ts" }, exclude: ["test/a.test.ts"] },
    "test/a.test.ts":
      'import { one } from "one";\nDeno.test(Deno.args[0], () => void one());\nDeno.test("b", () => {});',
    "test/ignored.test.ts": "throw 1;",
    "elsewhere/c.test.ts": "throw 1;",
  }, { args: ["--config", "other.json", "test", "--filter", "one", "--ignore=test/ignored.test.ts", "--", "one"] });
  const run = await record(made);
  assert.deepEqual(casesOf(run, "test/a.test.ts"), ["pass one", "skip b"]);
  assert.deepEqual(linesByTest(made), { "test/a.test.ts": { "src/one.ts": [1, 2, 3] } });
});

Deno.test("by default a test gets nothing, whatever deno.json grants, and is pointed to test.permissions", async () => {
  using made = denoProject({
    "deno.json": { permissions: { default: { all: true } }, test: { permissions: { all: true } } },
    "test/a.test.ts": 'Deno.test("reads", () => void Deno.readFileSync("deno.json"));',
  });
  assert.match(resultOf(await record(made), "test/a.test.ts").output, /Requires read access[^]*test\.permissions/);
});

Deno.test("a granted path is the project's, also when tests start in a sub-folder", async () => {
  const test = `import { one } from "../../src/one.ts";
    const state = (name, path) => Deno.permissions.querySync({ name, path }).state;
    Deno.test([state("read", "../data/a"), state("read", "data/a"), state("write", "../data/a")].join(), () => void one());`;
  using made = denoProject({ "web/test/a.test.ts": test }, { cwd: "web", permissions: { read: ["data"], write: [] } });
  assert.deepEqual(casesOf(await record(made), "web/test/a.test.ts"), ["pass granted,prompt,prompt"]);
});

Deno.test("test.args can neither grant permissions nor take over the run", async () => {
  for (const word of ["-A", "--allow-read=.", "-P", "--watch", "--coverage=x"]) {
    using made = denoProject({ "test/a.test.ts": PASSING }, { args: [word] });
    await assert.rejects(record(made), { message: `Cannot use "${word}" in test.args` });
  }
});

Deno.test("the first failure stops the run, and keep-going reports every kind", async () => {
  using made = denoProject({
    "test/a.test.ts": 'Deno.test("a", () => { throw new Error("wrong sum"); });',
    "test/b.test.ts": 'Deno.test("b", () => {});\nPromise.reject(new Error("stray"));',
    "test/c.test.ts": "this is no program",
    "test/d.test.ts": 'Deno.test("d", { sanitizeExit: false }, () => Deno.exit(0));',
    "test/e.test.ts": PASSING,
  }, { args: ["--no-config"] });
  assert.deepEqual(outcomes(await record(made)), { "test/a.test.ts": "fail" });
  const run = await record(made, { keepGoing: true });
  assert.deepEqual(Object.values(outcomes(run)), ["fail", "fail", "fail", "fail", "pass"]);
  assert.match(resultOf(run, "test/a.test.ts").output, /wrong sum/);
  assert.match(resultOf(run, "test/b.test.ts").output, /stray/);
});

Deno.test("a hang at import time is that test's timeout", async () => {
  using made = denoProject({ "test/a.test.ts": "await new Promise(() => setInterval(() => {}, 1000));" });
  assert.equal(resultOf(await record(made, { timeout: 0.3 }), "test/a.test.ts").timedOutAfter, 0.3);
});

Deno.test("a glob that reaches from a workspace's root into a member runs the files that Deno lists", async () => {
  using made = denoProject({
    "deno.json": {
      workspace: ["member"],
      test: { include: ["**/*.test.ts"] },
      coverage: { thresholds: { lines: 99 } },
    },
    "member/deno.json": { test: { exclude: ["out.test.ts"] } },
    "member/in.test.ts": PASSING,
    "member/out.test.ts": "throw 1;",
    "test/a.test.ts": PASSING,
  });
  assert.deepEqual(outcomes(await record(made)), { "member/in.test.ts": "pass", "test/a.test.ts": "pass" });
});

Deno.test("options that grant are told from those that do not", () => {
  const granting = ["-A", "-qR", "-P", "--permission-set", "--allow-all", "--allow-net"];
  const others = ["-q", "-L", "--deny-net", "--allow-import", "--no-check"];
  assert.deepEqual([...granting, ...others].filter((name) => GRANTING_OPTIONS.test(name)), granting);
});

Deno.test("a package that another tool installed is not measured", async () => {
  using p = projectWith({ runner: "deno" }, {
    "src/a.js": "export const a = 1;\n",
    "tools/node_modules/b/b.mjs": "export const b = 1;\n",
    "test/a.test.js": 'import "../src/a.js";\nimport "../tools/node_modules/b/b.mjs";\nDeno.test("a", () => {});\n',
  });
  assert.ok((await record(p)).passed);
  assert.deepEqual(Object.keys(linesByTest(p)["test/a.test.js"]), ["src/a.js"]);
});
