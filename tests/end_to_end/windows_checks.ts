// The main flows on Windows, with real processes. There, run `deno test -A --no-check` on this file, with Node, and a
// Python that has pytest and coverage, on PATH. Elsewhere, windows_tools_test.ts runs it under Wine.
import assert from "node:assert/strict";
import { launch, shellCommand, shellQuote } from "../../src/execution/launch.ts";
import { isLocked } from "../../src/system/lock.ts";
import { parity, spawnParity } from "../cli.ts";
import { eventually } from "../processes.ts";
import { project } from "../project.ts";

const DENO = Deno.execPath();
const FOLDER = "a b&c%PATH%^!é";
const STRUCTURE = [{ name: "Shop", paths: { source: "src", test: "tests" }, rules: ["test-exists"] }];
/** Holds a lock for as long as it lives, and first starts a detached copy of itself. */
const HOLDER = `Deno.openSync(Deno.args[0], { write: true, create: true }).lockSync(true);
if (Deno.args[0] === "child") {
  const args = ["run", "-A", import.meta.filename, "grandchild"];
  new Deno.Command(Deno.execPath(), { args, detached: true }).spawn();
}
setInterval(() => {}, 1000);`;

/** A project in a folder whose name is full of what cmd.exe would act on. */
function oddProject(files) {
  const outer = project(Object.fromEntries(Object.entries(files).map(([name, text]) => [`${FOLDER}/${name}`, text])));
  const path = (name) => outer.path(`${FOLDER}/${name}`);
  const write = (name, text) => Deno.writeTextFileSync(path(name), text);
  return { root: path("."), config: path("parity.yaml"), path, write, [Symbol.dispose]: outer[Symbol.dispose] };
}

async function succeeds(p, ...args) {
  const result = await parity(p, ...args);
  assert.equal(result.code, 0, result.stdout + result.stderr);
  return result;
}

const testsOf = async (p, ...args) =>
  (await succeeds(p, ...args, "--format=json")).json().tests.map(({ test }) => test);

Deno.test("text reaches a program as it is: directly, through cmd.exe and through a batch file", async () => {
  const words = ["a b", "a&b|c", "100%PATH%", "^x", "!PATH!", 'q"&r', "C:\\a b\\", "", "é(<>)"];
  using p = oddProject({
    "echo.js": "console.log(JSON.stringify(Deno.args));",
    "bin/shim.cmd": `@"${DENO}" run echo.js %*\r\n`,
  });
  const direct = [DENO, "run", "echo.js", ...words];
  const quoted = words.map(shellQuote).join(" ");
  for (const command of [direct, ["bin/shim", ...words], shellCommand(`bin/shim ${quoted}`)]) {
    const { stdout, stderr } = await launch({ command, cwd: p.root, signal: new AbortController().signal });
    assert.equal(stdout.trim(), JSON.stringify(words), stderr);
  }
});

Deno.test("a tree ends when it is stopped, and when Parity is killed", async () => {
  using p = oddProject({
    "parity.yaml": { structure: STRUCTURE, test: { command: `"${DENO}" run -A holder.js child`, coverage: "c.info" } },
    "holder.js": HOLDER,
    "src/A.php": "",
    "tests/ATest.php": "",
  });
  const held = () => ["child", "grandchild"].filter((name) => isLocked(p.path(name))).length;
  const stop = new AbortController();
  const exit = launch({ command: [DENO, "run", "-A", "holder.js", "child"], cwd: p.root, signal: stop.signal });
  await eventually(() => held() === 2, "the tree has started");
  stop.abort();
  assert.equal((await exit).code, 143);
  await eventually(() => held() === 0, "the stopped tree has ended");

  const { child, ended } = spawnParity(p.root, ["test"]);
  await eventually(() => held() === 2, "Parity has started the tree");
  child.kill("SIGKILL");
  await ended;
  await eventually(() => held() === 0, "the orphaned tree has ended");
});

Deno.test("test.command gets its placeholders, a second set replaces the first, and a sandbox is refused", async () => {
  const test = {
    command: `"${DENO}" run -A cover.js {project_root}\\{test} "{coverage}" {test_abs}`,
    coverage: "out/{slug}.info",
  };
  using p = oddProject({
    "parity.yaml": { structure: STRUCTURE, test },
    "cover.js": `const source = Deno.realPathSync(Deno.args[2]).replace(/tests.ATest/, "src\\\\A");
      Deno.statSync(Deno.args[0]);
      Deno.writeTextFileSync(Deno.args[1], "SF:" + source + "\\r\\nDA:1,1\\r\\nend_of_record\\r\\n");`,
    "src/A.php": "<?php echo 1;\r\n",
    "tests/ATest.php": "",
  });
  await succeeds(p, "test");
  await succeeds(p, "test", "--shard=1/1");
  assert.deepEqual(await testsOf(p, "who", p.path("src/A.php:1")), ["tests/ATest.php"]);
  await succeeds(p, "merge", p.path(".parity/per-test"), `--output=${p.path("merged")}`);
  await succeeds(p, "report");

  p.write("parity.yaml", JSON.stringify({ structure: STRUCTURE, test: { ...test, permissions: { net: false } } }));
  const { code, stderr } = await parity(p, "test");
  assert.deepEqual([code, /there is no sandbox on Windows/.test(stderr)], [1, true]);
});

const SOURCE =
  "export function net(price) {\n  return price;\n}\nexport function tax(price) {\n  return price / 5;\n}\n";
const scriptTest = (name, expected) =>
  `import assert from "node:assert";\nimport { readFileSync } from "node:fs";\nimport { test } from "node:test";
import { ${name} } from "../src/price.mjs";\ntest("${name}", () => assert.equal(${name}(10), ${expected}));\n`;

for (const runner of ["deno", "node"]) {
  Deno.test(`the ${runner} runner selects by function and by the files that a test reads`, async () => {
    using p = oddProject({
      "parity.yaml": {
        settings: { source_extension: ".mjs", test_suffix: ".test" },
        structure: STRUCTURE,
        test: { runner, ...runner === "deno" && { permissions: { read: true } } },
      },
      "package.json": {},
      "data.txt": "10",
      "src/price.mjs": SOURCE,
      "tests/price.test.mjs": scriptTest("tax", 2),
      "tests/net.test.mjs": scriptTest("net", 'readFileSync(["data", "txt"].join("."), "utf8")'),
    });
    await succeeds(p, "test");
    assert.deepEqual(await testsOf(p, "affected"), []);
    p.write("data.txt", "10.0");
    assert.deepEqual(await testsOf(p, "affected"), ["tests/net.test.mjs"]);
    p.write("data.txt", "10");
    p.write("src/price.mjs", SOURCE.replace("/ 5", "* 0.2"));
    assert.deepEqual(await testsOf(p, "affected"), ["tests/price.test.mjs"]);
    if (runner === "node") return;
    const { tests } = (await succeeds(p, "vet", p.path("tests/price.test.mjs"), "--format=json")).json();
    assert.ok(tests[0].mutants.killed > 0);
  });
}

Deno.test("the pytest runner measures each file, and selects it after a change", async () => {
  using p = oddProject({
    "parity.yaml": {
      settings: { source_extension: ".py", test_prefix: "test_", test_suffix: "" },
      structure: STRUCTURE,
      test: { runner: "pytest" },
    },
    "src/price.py": "def tax(price):\r\n    return price / 5\r\n",
    "tests/test_price.py": "from src.price import tax\n\ndef test_tax():\n    assert tax(10) == 2\n",
  });
  await succeeds(p, "test");
  assert.deepEqual(await testsOf(p, "who", p.path("src/price.py:2")), ["tests/test_price.py"]);
  p.write("src/price.py", "def tax(price):\r\n    return price * 0.2\r\n");
  assert.deepEqual(await testsOf(p, "affected"), ["tests/test_price.py"]);
});

Deno.test("parity run reaches its workers, keeps their output, and ends one that spins", async () => {
  using p = oddProject({
    "parity.yaml": {},
    "parity/deep/a_test.ts": `test("passes", () => console.log("said"));
      test("spins", { timeout: 0.1 }, () => { for (;;); });`,
  });
  const { results } = (await parity(p, "run", p.path("*/*/*_test.ts"), "--reporter=json", "--workers=1")).json();
  assert.deepEqual(results.map(({ file, status, output }) => [file, status, output]), [
    ["parity/deep/a_test.ts", "pass", "said\n"],
    ["parity/deep/a_test.ts", "error", ""],
  ]);
});
