import assert from "node:assert/strict";
import { join } from "node:path";
import { listFiles } from "../../../src/system/files.ts";
import { spawnParity } from "../../cli.ts";
import { REPOSITORY } from "../../project.ts";
import { assertSameAsProcessPerFile, assertSameTotalsAsOrdinaryRun, record } from "../oracle.ts";
import { outcomes, resultOf } from "../results.ts";
import { PEST_STAND_IN, shop } from "./shop.ts";

for (const major of [9, 11]) {
  Deno.test(`PHPUnit ${major} gives the lines of one process per file, and the totals of one run`, async () => {
    using p = shop({ major });
    const run = await assertSameAsProcessPerFile(p, { workers: 1 });
    assert.deepEqual(outcomes(run), {
      "checks/MathCheck.php": "pass",
      "tests/CartTest.php": "pass",
      "tests/RatesTest.php": "pass",
      "tests/SkippedTest.php": "skip",
      "tests/SquareTest.php": "pass",
      "tests/sub [1] */CartTest.php": "pass",
    });
    // Each file fills the static table for itself.
    for (const test of ["tests/CartTest.php", "tests/RatesTest.php"]) {
      assert.deepEqual(run.recorded[test]["src/Rates.php"], [11, 12, 14]);
    }
    assert.ok(!run.notices.some((notice) => notice.includes("slower")));
    await assertSameTotalsAsOrdinaryRun(p);
  });

  Deno.test(`PHPUnit ${major} writes nothing into the project, and files that a filter empties are skipped`, async () => {
    using p = shop({ major, args: ["--filter", "France", "--testsuite=unit"] });
    const before = p.list();
    const { "tests/RatesTest.php": chosen, ...rest } = outcomes(await record(p));
    assert.deepEqual([chosen, ...Object.values(rest)], ["pass", "skip", "skip", "skip", "skip"]);
    assert.deepEqual(p.list(), [".parity", ...before]);
  });
}

Deno.test("an abstract test class is no test, and its cases run in its subclass", async () => {
  using p = shop();
  const run = await record(p);
  assert.ok(run.passed);
  assert.equal(resultOf(run, "tests/ShapeTest.php"), undefined);
  assert.ok(resultOf(run, "tests/SquareTest.php").cases.some(({ name }) => name.includes("testHasSides")));
  await assert.rejects(record(p, { paths: [p.path("tests/ShapeTest.php")] }), /No test that Parity runs is at/);
});

Deno.test("an abstract owner is named, and Pest's script is started for each file", async () => {
  using p = shop({ files: PEST_STAND_IN, args: ["--testsuite", "unit"] });
  const { passed, notices } = await record(p);
  assert.ok(passed);
  assert.deepEqual(notices, [
    "An abstract test class never runs, so it covers nothing: tests/ShapeTest.php.",
    "Starting one PHP process for each test file, which is slower, because Pest runs through its own script.",
  ]);
});

Deno.test("PHP's own settings for PCOV are overridden, and without fork the slower method is taken", async () => {
  const ini = "pcov.enabled=0\npcov.directory=/nowhere\ndisable_functions=pcntl_fork\n";
  using p = shop({ files: { "ini/wrong.ini": ini } });
  const args = ["test", "--no-check", "tests/RatesTest.php"];
  const { code, stderr } = await spawnParity(p.root, args, { PHP_INI_SCAN_DIR: `:${p.path("ini")}` }).ended;
  assert.equal(code, 0, stderr);
  assert.match(stderr, /because PHP lacks the pcntl extension/);
  const [report] = p.list(".parity/per-test/reports");
  assert.match(p.read(`.parity/per-test/reports/${report}`), /src\/Rates\.php/);
});

Deno.test("a PHP without a coverage driver is refused before any test runs", async () => {
  const ini = ["dom", "mbstring", "tokenizer", "xmlwriter"].map((name) => `extension=${name}\n`).join("");
  using p = shop({ files: { "ini/bare.ini": `extension=xml\n${ini}` } });
  const { code, stderr } = await spawnParity(p.root, ["test"], { PHP_INI_SCAN_DIR: p.path("ini") }).ended;
  assert.equal(code, 1);
  assert.match(stderr, /has no coverage driver\n.*pecl install pcov/);
});

Deno.test("the hooks pass php -l", async () => {
  const folder = join(REPOSITORY, "src/runners/phpunit/hooks");
  for (const hook of listFiles(folder)) {
    const { stdout } = await new Deno.Command("php", { args: ["-l", join(folder, hook)] }).output();
    assert.match(new TextDecoder().decode(stdout), /^No syntax errors/);
  }
});
