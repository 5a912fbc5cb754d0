// The scenarios of test selection that need git, or that differ by language. The others are in selection_test.ts.
import assert from "node:assert/strict";
import { commitAll, git, startBranch } from "../git.ts";
import { project } from "../project.ts";
import { LLVM } from "../runners/cargo/shop.ts";
import { phpTest, PHPUNIT } from "../runners/phpunit/shop.ts";
import { install, projectWith } from "../runners/projects.ts";
import { small } from "../runners/pytest/projects.ts";
import { recordedTill, withSelection } from "../till.ts";
import { variables } from "../variables.ts";

const nameOf = (path) => path.replace(/^.*\/(test_)?|([._]test|Test)?\.\w+$/g, "").toLowerCase();
const configOf = (runner, settings, source, test) => ({
  settings,
  structure: [{ paths: { source, test } }],
  test: { runner },
});

// Each change gives what undoes it, so that one recorded run serves every row.
const replacing = (path, textOf) => (p) => {
  const original = p.read(path);
  const text = textOf(original);
  assert.notEqual(text, original);
  text === undefined ? p.remove(path) : p.write({ [path]: text });
  return { [Symbol.dispose]: () => p.write({ [path]: original }) };
};
const edit = (path, from, to) => replacing(path, (text) => text.replace(from, to));
const remove = (path) => replacing(path, () => undefined);
const add = (path, text = "") => (p) => (p.write({ [path]: text }), { [Symbol.dispose]: () => p.remove(path) });
const setVariable = () => variables({ SHOP_MODE: "loud" });

/** Records a project, checks each row's selection, and ends with a body edit that moves the lines of skipped tests. */
async function checkScenarios(t, made, { rows = [], body }) {
  using p = withSelection(made, { nameOf });
  const first = await p.run();
  assert.ok(first.passed, first.results.map(({ output }) => output).join("\n"));
  const assertSelects = async (expected) => {
    const reasons = await p.reasons();
    assert.equal(Object.keys(reasons).sort().join(" "), expected, JSON.stringify(reasons));
  };

  await t.step("no change selects nothing", () => assertSelects(""));
  for (const [name, change, expected] of rows) {
    await t.step(`scenario ${name}`, async () => {
      using _undo = change(p);
      await assertSelects(expected);
    });
  }
  await t.step("scenario 1 37: a body selects its executor, and the bytes are a full run's", async () => {
    p.edit(...body);
    await assertSelects("tax");
    assert.deepEqual((await p.runAffected()).ran, ["tax"]);
  });
}

Deno.test("selection with Vitest", (t) => {
  const test = (head, body) => `import { expect, test, vi } from "vitest";\n${head}\ntest("it", () => ${body});\n`;
  const made = projectWith({ runner: "vitest" }, {
    "package.json": { type: "module" },
    "vitest.config.js": 'export default { test: { setupFiles: ["setup.js"] } };\n',
    "setup.js": 'import "./setup_part.js";\n',
    "setup_part.js": "globalThis.ready = 1;\n",
    "src/price.ts": `import type { Shape } from "./shape";
export function tax(_?: Shape) {\n  return 20;\n}\nexport function ship() {\n  return 5;\n}\n`,
    "src/shape.ts": "export interface Shape {\n  sides: number;\n}\n",
    "src/unit/index.ts": "export const UNIT = 1;\n",
    "src/mail.ts": "export const SENT = 1;\n",
    "src/__mocks__/mail.ts": "export const SENT = 2;\n",
    "data/query.sql": "select 1",
    "data/all/one.txt": "",
    "test/tax.test.ts": test('import { tax } from "../src/price";', "tax()"),
    "test/ship.test.ts": test(
      'import { ship } from "../src/price";\nimport { UNIT } from "../src/unit";',
      "expect(ship() * UNIT).toMatchSnapshot()",
    ),
    "test/__snapshots__/ship.test.ts.snap":
      "// Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html\n\nexports[`it 1`] = `5`;\n",
    "test/mail.test.ts": test('import { SENT } from "../src/mail";\nvi.mock("../src/mail");', "expect(SENT).toBe(2)"),
    "test/data.test.ts": test(
      'import fs from "node:fs";',
      '[fs.readFileSync("data/query.sql"), fs.readdirSync("data/all"), fs.existsSync("data/local.txt"), process.env.SHOP_MODE]',
    ),
  });
  return checkScenarios(t, install(made, "vitest4"), {
    rows: [
      ["12: a file that shadows a folder", add("src/unit.ts", "export const UNIT = 2;\n"), "ship"],
      ["13: types, where they are erased", edit("src/shape.ts", "number", "string"), ""],
      ["19: a mock", edit("src/__mocks__/mail.ts", "2", "3"), "mail"],
      ["20: what a setup file imports", edit("setup_part.js", "1", "2"), "data mail ship tax"],
      ["21: a data file", edit("data/query.sql", "1", "2"), "data"],
      ["23: a listed folder", add("data/all/two.txt"), "data"],
      ["23: an absent path", add("data/local.txt"), "data"],
      ["24: an edited snapshot", edit("test/__snapshots__/ship.test.ts.snap", "`5`", "`6`"), "ship"],
      ["24: a deleted snapshot", remove("test/__snapshots__/ship.test.ts.snap"), "ship"],
      ["25: a variable", setVariable, "data"],
    ],
    body: ["src/price.ts", "return 20", "const rate = 21;\n  return rate"],
  });
});

Deno.test("selection with Jest", (t) => {
  const made = projectWith({ runner: "jest" }, {
    "package.json": { jest: { setupFilesAfterEnv: ["./setup.js"] } },
    "setup.js": "globalThis.ready = 1;\n",
    "src/price.js": "exports.tax = () => {\n  return 20;\n};\nexports.ship = () => {\n  return 5;\n};\n",
    "src/mail.js": "exports.SENT = 1;\n",
    "src/__mocks__/mail.js": "exports.SENT = 2;\n",
    "test/tax.test.js": 'jest.mock("../src/mail");\nrequire("../src/mail");\n' +
      'test("it", () => void require("../src/price").tax());\n',
    "test/ship.test.js": 'test("it", () => expect(require("../src/price").ship()).toMatchSnapshot());\n',
    "test/__snapshots__/ship.test.js.snap":
      "// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[`it 1`] = `5`;\n",
  });
  return checkScenarios(t, install(made, "jest30"), {
    rows: [
      ["19: a mock", edit("src/__mocks__/mail.js", "2", "3"), "tax"],
      ["20: a setup file", edit("setup.js", "1", "2"), "ship tax"],
      ["24: a snapshot", edit("test/__snapshots__/ship.test.js.snap", "`5`", "`6`"), "ship"],
    ],
    body: ["src/price.js", "return 20", "const rate = 21;\n  return rate"],
  });
});

Deno.test("selection with pytest", (t) => {
  const test = (fixture, body) => `import os\nfrom app import calc\n\ndef test_it(${fixture}):\n    ${body}\n`;
  const made = small({
    "app/calc.py": "def tax():\n    return 20\n\ndef ship():\n    return 5\n\ndef connect():\n    return 1\n",
    "data/query.sql": "select 1",
    "data/all/one.txt": "",
    "tests/conftest.py": "import pytest\nfrom app import calc\n\n" +
      '@pytest.fixture(scope="session")\ndef link():\n    return [calc.connect()]\n',
    "tests/test_a.py": test("link", "assert link"),
    "tests/test_b.py": test("link", "assert link and calc.ship()"),
    "tests/test_tax.py": test("", "assert calc.tax()"),
    "tests/inner/test_data.py": test(
      "",
      'open("data/query.sql").close(), os.listdir("data/all"), os.path.exists("data/local.txt"), os.getenv("SHOP_MODE")',
    ),
  });
  return checkScenarios(t, made, {
    rows: [
      ["7: what a session's fixture calls", edit("app/calc.py", "return 1", "return 2"), "a b"],
      ["12: a new conftest.py", add("tests/inner/conftest.py"), "data"],
      ["20: a conftest.py", edit("tests/conftest.py", "session", "module"), "a b data tax"],
      ["21: a data file", edit("data/query.sql", "1", "2"), "data"],
      ["23: a listed folder", add("data/all/two.txt"), "data"],
      ["23: an absent path", add("data/local.txt"), "data"],
      ["25: a variable", setVariable, "data"],
    ],
    body: ["app/calc.py", "return 20", "rate = 21\n    return rate"],
  });
});

Deno.test("selection with Go", (t) => {
  const test = (name) => `package shop\n\nimport "testing"\n\nfunc Test${name}(t *testing.T) { ${name}() }\n`;
  const made = project({
    "parity.yaml": configOf("go", { source_extension: ".go", test_suffix: "_test" }, "shop", "shop"),
    "go.mod": "module example.test/till\n\ngo 1.21\n",
    "shop/price.go": "package shop\n\nfunc Tax() int {\n\treturn 20\n}\n\nfunc Ship() int {\n\treturn 5\n}\n",
    "shop/tax_test.go": test("Tax"),
    "shop/ship_test.go": test("Ship"),
  });
  return checkScenarios(t, made, { body: ["shop/price.go", "return 20", "rate := 21\n\treturn rate"] });
});

Deno.test("selection with PHPUnit", (t) => {
  const method = (name, value) => `  static function ${name}() {\n    return ${value};\n  }\n`;
  const made = project({
    "parity.yaml": configOf("phpunit", {}, "src", "tests"),
    "phpunit.xml": `<phpunit bootstrap="bootstrap.php" cacheResult="false">
  <testsuites><testsuite name="unit"><directory>tests</directory></testsuite></testsuites>
  <coverage><include><directory>src</directory></include></coverage>
</phpunit>`,
    "bootstrap.php":
      '<?php spl_autoload_register(fn ($name) => is_file($path = __DIR__ . "/src/$name.php") && require $path);',
    "src/Price.php": `<?php\nclass Price {\n${method("tax", 20)}${method("ship", 5)}}\n`,
    "src/limits.php": "<?php\ndefine('LIMIT', Stock::most());\n",
    ...phpTest("TaxTest", "$this->assertIsInt(Price::tax());"),
    ...phpTest("ShipTest", "$this->assertIsInt(Price::ship() + Stock::least());"),
    "src/Stock.php": `<?php\nclass Stock {\n${method("most", 7)}${method("least", 1)}}\n`,
    "tests/LoadTest.php": `<?php require_once __DIR__ . "/../src/limits.php";
class LoadTest extends PHPUnit\\Framework\\TestCase { function testIt(): void { $this->assertSame(7, LIMIT); } }`,
  });
  Deno.mkdirSync(made.path("vendor/bin"), { recursive: true });
  Deno.symlinkSync(PHPUNIT[9], made.path("vendor/bin/phpunit"));
  return checkScenarios(t, made, {
    rows: [["4: a function that runs as the test file loads", edit("src/Stock.php", "7", "8"), "load"]],
    body: ["src/Price.php", "return 20", "$rate = 21;\n    return $rate"],
  });
});

Deno.test("selection with cargo, which goes by file", (t) => {
  const source = (value) => `pub fn rate() -> u32 {\n    ${value}\n}\n`;
  const test = (name) => `#[test]\nfn it() {\n    assert!(till::${name}::rate() > 0);\n}\n`;
  const made = project({
    "parity.yaml": configOf("cargo", { source_extension: ".rs", test_suffix: "" }, "src", "tests"),
    ".cargo/config.toml": `[env]\n${Object.entries(LLVM).map(([name, path]) => `${name} = "${path}"\n`).join("")}`,
    "Cargo.toml": '[package]\nname = "till"\nversion = "0.1.0"\nedition = "2021"\n',
    "src/lib.rs": "pub mod ship;\npub mod tax;\n",
    "src/tax.rs": source(20),
    "src/ship.rs": source(5),
    "tests/tax.rs": test("tax"),
    "tests/ship.rs": test("ship"),
  });
  // A lock file that the run itself writes has changed while the tests ran.
  assert.ok(
    new Deno.Command("cargo", { args: ["generate-lockfile", "--offline"], cwd: made.root }).outputSync().success,
  );
  return checkScenarios(t, made, { body: ["src/tax.rs", "20", "let rate = 21;\n    rate"] });
});

Deno.test("selection needs no base revision", async (t) => {
  using origin = await recordedTill({ files: { ".gitignore": "/log/ran\n", "log/keep": "" } });
  const recorded = Deno.readFileSync(origin.path(".parity/store.sqlite"));
  startBranch(origin.root);
  origin.edit("src/price.js", "n * RATE", "RATE * n");
  commitAll(origin.root);

  await t.step("scenario 33: a shallow clone with a restored store selects as the whole one does", async () => {
    using clone = withSelection(project(), { nameOf });
    git(clone.root, "clone", "--depth=1", `file://${origin.root}`, ".");
    clone.write({ ".parity/store.sqlite": recorded });
    assert.deepEqual([await clone.selected(), await origin.selected()], [["tax"], ["tax"]]);
  });

  await t.step("scenario 34: commits that the base gained select nothing, before a merge or after it", async () => {
    git(origin.root, "switch", "main");
    origin.edit("src/stock.js", "return 3", "return 4");
    commitAll(origin.root);
    assert.deepEqual((await origin.run({ affected: true })).ran, ["stock"]);
    git(origin.root, "switch", "work");
    assert.deepEqual(await origin.selected(), ["tax"]);
    git(origin.root, "merge", "--no-edit", "main");
    assert.deepEqual((await origin.runAffected()).ran, ["tax"]);
  });
});
