import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { launch, shellCommand } from "../../src/execution/launch.ts";
import { inLaunchScope, launchScope } from "../../src/execution/launch_scope.ts";
import { confinementProblem, environmentOf, openConfined } from "../../src/runners/confined.ts";
import { NEVER } from "../execution/sandbox/kit.ts";
import { fixture, project } from "../project.ts";
import * as cargo from "./cargo/shop.ts";
import { basicProject } from "./javascript/installs.ts";
import { record, TOOLS } from "./oracle.ts";
import * as phpunit from "./phpunit/shop.ts";
import { install, linesByTest, projectWith } from "./projects.ts";
import * as pytest from "./pytest/projects.ts";

const EXAMPLE = { read: true, write: ["build"], net: false, env: ["TZ"], run: false };

/** Adds to the `test` block, which is the last of every fixture's config. */
function configure(made, test) {
  const text = made.read("parity.yaml").trimEnd();
  if (text.startsWith("{")) {
    const config = JSON.parse(text);
    return made.write({ "parity.yaml": { ...config, test: { ...config.test, ...test } } });
  }
  const lines = Object.entries(test).map(([key, value]) => `  ${key}: ${JSON.stringify(value)}`);
  made.write({ "parity.yaml": [text, ...lines].join("\n") });
}

/** Where each test file is a launch of its own, one of each kind shows all that the sandbox can break. */
function without(made, ...paths) {
  for (const path of paths) Deno.removeSync(made.path(path), { recursive: true });
  return made;
}

/** What remains is a CommonJS test, a module with an odd name, and a test that starts a process. */
const nodeShop = (name) =>
  without(fixture(`runners/${name}`), "test/nested", ...["alone", "rates", "skipped"].map((n) => `test/${n}.test.js`));

function cargoShop() {
  const made = cargo.shop();
  new Deno.Command("cargo", { args: ["generate-lockfile", "--offline"], cwd: made.root }).outputSync();
  return made;
}

function goShop() {
  const made = fixture("runners/go");
  configure(made, { args: ["-trimpath"] });
  return made;
}

function parityProject() {
  return projectWith({ runner: "parity" }, {
    "src/one.ts": "export function one() {\n  return 1;\n}\n",
    "test/one.test.ts": 'import { one } from "../src/one.ts";\ntest("one", () => void one());\n',
  });
}

function maven() {
  const made = fixture("runners/maven", {
    ".mvn/jvm.config": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
    ".mvn/maven.config": `--offline\n-Dmaven.repo.local=${join(TOOLS, "maven")}\n`,
  });
  return without(made, "src/test/java/shop/TaxTest.java");
}

const goCache = () =>
  new TextDecoder().decode(new Deno.Command("go", { args: ["env", "GOCACHE"] }).outputSync().stdout).trim();

const RUNNERS = {
  vitest: [() => basicProject("vitest4"), () => ({ permissions: EXAMPLE })],
  jest: [() => basicProject("jest30"), () => ({ permissions: { ...EXAMPLE, write: [".cache"] } })],
  mocha: [() => install(nodeShop("mocha"), "mocha-c8"), () => ({ permissions: EXAMPLE })],
  node: [() => nodeShop("node"), () => ({ permissions: EXAMPLE })],
  deno: [() => fixture("runners/deno"), () => ({ sandbox: "auto" })],
  parity: [parityProject, () => ({ sandbox: "auto" })],
  pytest: [() => pytest.shop("pytest-8"), () => ({ permissions: EXAMPLE })],
  phpunit: [() => phpunit.shop(), () => ({ permissions: { ...EXAMPLE, run: ["phpunit"] } })],
  cargo: [cargoShop, () => ({ permissions: { read: [".", dirname(dirname(cargo.LLVM.LLVM_COV))] } })],
  // The machine's build cache saves compiling the standard library.
  go: [goShop, () => (Deno.env.set("GOCACHE", goCache()), { permissions: { env: ["GOCACHE"], write: [goCache()] } })],
  command: [maven, () => ({ permissions: { read: [".", join(TOOLS, "maven")], write: ["target"] } })],
};

for (const [name, [make, confinement]] of Object.entries(RUNNERS)) {
  Deno.test(`the ${name} runner measures the same lines in the sandbox as outside`, async () => {
    using made = make();
    const measure = async () => {
      const { passed, results } = await record(made);
      assert.ok(passed, results.map(({ output }) => output).join("\n"));
      return linesByTest(made);
    };
    // The sandbox goes first, so that no plain run has built anything for it.
    const plain = made.read("parity.yaml");
    configure(made, confinement());
    const inside = await measure();
    assert.ok(made.list(".parity/runner-cache").includes(`${name}-sandboxed`));
    made.write({ "parity.yaml": plain });
    assert.deepEqual(inside, await measure());
    assert.ok(Object.values(inside).some((files) => Object.keys(files).length > 0), "nothing was measured");
  });
}

/** Goes through all that a runner does, and says from where it could write to the project. */
async function launchesOf(settings, abort) {
  using made = project();
  const seen = {};
  const note = async (name) => {
    const { code } = await launch({ command: shellCommand("echo >written"), cwd: made.root, signal: NEVER });
    seen[name] = code === 0 ? "free" : "confined";
  };
  const pending = [];
  const kind = {
    environment: () => note("environment").then(() => ({ version: "1" })),
    async open({ signal }) {
      signal.addEventListener("abort", () => pending.push(note("listener")));
      await import(`data:text/javascript,//${made.root}`);
      await new Promise((resolve) => setTimeout(() => resolve(note("timer"))));
      return {
        tests: ["a"],
        plan: (tests) => note("plan").then(() => [{ tests, run: () => note("run") }]),
        measureUnloaded: () => note("measureUnloaded"),
        checkTypes: () => note("checkTypes"),
        close: () => note("close"),
      };
    },
  };
  const over = new AbortController();
  const place = { root: made.root, cwd: made.root, settings: { runner: "own", ...settings }, signal: over.signal };
  const folders = { scratch: made.path(".parity/s"), cache: made.path(".parity/c"), reports: made.path("reports") };
  assert.deepEqual(await environmentOf(kind, place), { version: "1" });
  assert.deepEqual(await environmentOf({}, place), {});
  const runner = await openConfined(kind, { ...place, ...folders });
  const [batch] = await runner.plan(runner.tests, 1);
  await batch.run({ signal: NEVER });
  abort(() => over.abort());
  await Promise.all([...pending, runner.measureUnloaded(), runner.checkTypes(), runner.close()]);
  return seen;
}

Deno.test("a runner's launches are in its own sandbox or none, whatever work runs beside or around it", async () => {
  const inOther = (work) => inLaunchScope({ sandbox: { launch: () => assert.fail("in another's sandbox") } }, work);
  const all = (state) => {
    const names = ["environment", "timer", "plan", "run", "listener", "measureUnloaded", "checkTypes", "close"];
    return Object.fromEntries(names.map((name) => [name, state]));
  };
  const seen = await Promise.all([
    launchesOf({ permissions: {} }, (abort) => abort()).then((seen) => [seen, launchScope().sandbox]),
    inOther(() => launchesOf({ permissions: {} }, inOther)),
    inOther(() => launchesOf({}, inOther)),
  ]);
  assert.deepEqual(seen, [[all("confined"), undefined], all("confined"), all("free")]);
});

Deno.test("a limit on programs is accepted only where the runner's own are known, or Deno enforces it", () => {
  const problem = (runner, kind = {}) => confinementProblem(kind, { runner, permissions: EXAMPLE });
  assert.deepEqual([problem("vitest"), problem("deno", { enforcesPermissions: true })], [undefined, undefined]);
  for (const runner of ["go", "cargo", undefined]) assert.match(problem(runner), /^test\.permissions\.run cannot/);
});
