import assert from "node:assert/strict";
import { loadConfig } from "../../../src/config/load.ts";
import { discoverSources } from "../../../src/ownership/sources.ts";
import { Catalog, describe } from "../../../src/vet/mutation/catalog.ts";
import { project } from "../../project.ts";
import { crate } from "../../runners/cargo/shop.ts";
import { configWith, install } from "../../runners/projects.ts";
import { outcomes, vetIn } from "../kit.ts";

const structure = (source, test) => [{ name: "All", paths: { source, test } }];

async function assertOutcomes(p, expected) {
  const { sources: [{ path }] } = discoverSources(loadConfig(p))[0];
  const { text, mutants } = await new Catalog(p.root).fileOf(path);
  const ids = mutants.filter((mutant) => describe(text, mutant).after in expected).map(({ id }) => id);
  const { tests: [test], refused } = await vetIn(p, { mutants: ids });
  assert.deepEqual([refused, test.output], [[], ""]);
  assert.deepEqual(outcomes(test), expected);
}

Deno.test("node:test: a mutant that fails as it loads is neither killed nor a survivor", async () => {
  using p = project({
    "parity.yaml": configWith({ runner: "node" }),
    "src/sum.js": "exports.size = [Date][0].name;\nexports.sum = (a, b) => a + b;\n",
    "test/sum.test.js":
      'const { sum } = require("../src/sum.js");\nrequire("node:test")("sum", () => { if (sum(1, 0) !== 1) throw 1; });',
  });
  await assertOutcomes(p, {
    "exports.size = [][0].name;": "invalid",
    "exports.sum = (a, b) => a - b;": "survived",
    "exports.sum = (a, b) => undefined;": "killed",
  });
});

Deno.test("node:test: a case that only loads its source kills nothing, and a script may exit as it loads", async () => {
  const inCase = (code) => `require("node:test")("case", () => { ${code} });`;
  using loading = project({
    "parity.yaml": configWith({ runner: "node" }),
    "src/a.js": "function build() {\n  return { a: 1 };\n}\nexports.a = build().a;\n",
    "test/a.test.js": inCase('require("../src/a.js");'),
  });
  await assertOutcomes(loading, { "return undefined;": "invalid" });
  using script = project({
    "parity.yaml": configWith({ runner: "node" }),
    "src/a.js": "function main() {\n  return 2 - 2;\n}\nprocess.exit(main());\n",
    "test/a.test.js": inCase('require("node:child_process").execFileSync(process.execPath, ["src/a.js"]);'),
  });
  await assertOutcomes(script, { "return 2 + 2;": "killed" });
});

Deno.test("Go: a mutant that does not compile is no kill, and one that only go vet dislikes is tried", async () => {
  using p = project({
    "parity.yaml": {
      settings: { source_extension: ".go", test_suffix: "_test" },
      structure: structure(".", "."),
      test: { runner: "go" },
    },
    "go.mod": "module shop\ngo 1.22\n",
    "sum.go":
      "package shop\n\nfunc Sum(a, b uint) uint {\n\t_ = a == 1 || a == 2\n\treturn a + b + (Zero + One)\n}\n\nconst Zero, One = iota, iota + 1\n",
    "sum_test.go": 'package shop\nimport "testing"\nfunc TestSum(t *testing.T) { if Sum(1, 2) != 4 { t.Fail() } }\n',
  });
  await assertOutcomes(p, {
    "_ = a == 1 && a == 2": "survived",
    "return a - b + (Zero + One)": "killed",
    "return a + b + (Zero - One)": "invalid",
  });
});

Deno.test("Deno: a mutant of the wrong type is run, and not refused by the type checker", async () => {
  using p = project({
    "parity.yaml": configWith({ runner: "deno" }),
    "src/a.ts": "export function bare(text: string): string {\n  return text.trim();\n}\n",
    "test/a.test.ts":
      'import { bare } from "../src/a.ts";\nDeno.test("a", () => { if (bare(" a") !== "a") throw 1; });',
  });
  await assertOutcomes(p, { "return undefined;": "killed" });
});

Deno.test("PHPUnit: an autoloader in vendor leads to the copy", async () => {
  using p = project({
    "parity.yaml": { structure: structure("src", "tests"), test: { runner: "phpunit" } },
    "phpunit.xml":
      '<phpunit bootstrap="vendor/autoload.php"><testsuite name="all"><directory>tests</directory></testsuite></phpunit>',
    "vendor/autoload.php": "<?php require __DIR__ . '/composer/autoload_real.php';",
    "vendor/composer/autoload_real.php":
      "<?php spl_autoload_register(function ($c) { if ($c === 'Sum') require __DIR__ . '/../../src/Sum.php'; });",
    "src/Sum.php": "<?php\nclass Sum {\n  static function of($a, $b) {\n    return $a + $b;\n  }\n}\n",
    "tests/SumTest.php":
      "<?php\nclass SumTest extends PHPUnit\\Framework\\TestCase {\n  function testOf() { $this->assertSame(1, Sum::of(1, 0)); }\n}\n",
  });
  await assertOutcomes(p, { "return $a - $b;": "survived", "return null;": "killed" });
});

Deno.test("a runner that cannot even list its tests under a mutant has not killed it", async () => {
  using p = install(
    project({
      "parity.yaml": configWith({ runner: "mocha", args: ["--require=./src/sum.js"] }),
      "src/sum.js": "exports.size = [Date].pop().name;\nexports.one = () => 1;\n",
      "test/sum.test.js": 'it("one", () => { if (!require("../src/sum.js").one()) throw new Error("none"); });',
    }),
    "mocha-c8",
  );
  await assertOutcomes(p, { "exports.size = [].pop().name;": "invalid" });
});

Deno.test("cargo: a crash is a kill, a compile error is none, and a mutant that only a lint dislikes is tried", async () => {
  using p = crate({
    "src/lib.rs": `#![deny(warnings)]
pub fn twice(a: u8, on: bool) -> u8 {
  if on { a * 2 } else { 0 }
}
pub fn later(t: std::time::Instant) -> std::time::Duration {
  t - t
}
pub fn check(ok: bool) {
  if !ok { std::process::abort() }
}
`,
    "tests/lib.rs":
      "#[test]\nfn it() { assert_eq!(small::twice(2, true), 4); small::later(std::time::Instant::now()); small::check(true); }\n",
  });
  await assertOutcomes(p, {
    "if true { a * 2 } else { 0 }": "survived",
    "if on { a / 2 } else { 0 }": "killed",
    "t + t": "invalid",
    "if ok { std::process::abort() }": "killed",
  });
});
