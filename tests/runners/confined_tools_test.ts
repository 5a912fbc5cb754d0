import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { launch, shellCommand } from "../../src/execution/launch.ts";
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
  return fixture("runners/maven", {
    ".mvn/jvm.config": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
    ".mvn/maven.config": `--offline\n-Dmaven.repo.local=${join(TOOLS, "maven")}\n`,
  });
}

const goCache = () =>
  new TextDecoder().decode(new Deno.Command("go", { args: ["env", "GOCACHE"] }).outputSync().stdout).trim();

const RUNNERS = {
  vitest: [() => basicProject("vitest4"), () => ({ permissions: EXAMPLE })],
  jest: [() => basicProject("jest30"), () => ({ permissions: { ...EXAMPLE, write: [".cache"] } })],
  mocha: [() => install(fixture("runners/mocha"), "mocha-c8"), () => ({ permissions: EXAMPLE })],
  node: [() => fixture("runners/node"), () => ({ permissions: EXAMPLE })],
  deno: [() => fixture("runners/deno"), () => ({ sandbox: "auto" })],
  parity: [parityProject, () => ({ sandbox: "auto" })],
  pytest: [() => pytest.shop("pytest-8"), () => ({ permissions: EXAMPLE })],
  phpunit: [() => phpunit.shop(), () => ({ permissions: { ...EXAMPLE, run: ["phpunit"] } })],
  cargo: [cargo.shop, () => ({ permissions: { read: [".", dirname(dirname(cargo.LLVM.LLVM_COV))] } })],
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
    const outside = await measure();
    configure(made, confinement());
    assert.deepEqual(await measure(), outside);
    assert.ok(made.list(".parity/runner-cache").includes(`${name}-sandboxed`));
  });
}

Deno.test("all that a runner launches is confined, from timers and listeners too", async () => {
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
  const place = { root: made.root, cwd: made.root, settings: { runner: "own", permissions: {} }, signal: over.signal };
  const folders = { scratch: made.path(".parity/s"), cache: made.path(".parity/c"), reports: made.path("reports") };
  assert.deepEqual(await environmentOf(kind, place), { version: "1" });
  assert.deepEqual(await environmentOf({}, place), {});
  const runner = await openConfined(kind, { ...place, ...folders });
  const [batch] = await runner.plan(runner.tests, 1);
  await batch.run({ signal: NEVER });
  over.abort();
  await Promise.all([...pending, runner.measureUnloaded(), runner.checkTypes(), runner.close(), note("outside")]);
  const inside = ["environment", "timer", "plan", "run", "listener", "measureUnloaded", "checkTypes", "close"];
  assert.deepEqual(seen, { ...Object.fromEntries(inside.map((name) => [name, "confined"])), outside: "free" });
});

Deno.test("a limit on programs is accepted only where the runner's own are known, or Deno enforces it", () => {
  const problem = (runner, kind = {}) => confinementProblem(kind, { runner, permissions: EXAMPLE });
  assert.deepEqual([problem("vitest"), problem("deno", { enforcesPermissions: true })], [undefined, undefined]);
  for (const runner of ["go", "cargo", undefined]) assert.match(problem(runner), /^test\.permissions\.run cannot/);
});
