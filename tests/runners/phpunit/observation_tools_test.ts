import assert from "node:assert/strict";
import { inLaunchScope } from "../../../src/execution/launch_scope.ts";
import { outcomes } from "../results.ts";
import { observe } from "../sightings.ts";
import { PEST_STAND_IN, phpTest, shop } from "./shop.ts";

const RATE = 'Shop\\Rates::of("de");';
const FILES = {
  "src/early.php": "<?php define('WORKER', getenv('PARITY_WORKER_ID'));",
  "ini/own.ini": "auto_prepend_file = ini/prepended.php",
  "ini/prepended.php": "<?php define('PREPENDED', true);",
  "tests/AApartTest.php": "<?php class AApartTest extends PHPUnit\\Framework\\TestCase {\n" +
    "/** @runInSeparateProcess */ function testIt(): void { $this->assertTrue(true); } }",
  ...phpTest("BAssertsTest", `${RATE} $this->assertSame(["1", true], [WORKER, PREPENDED]);`),
  ...phpTest("CSilentTest", RATE),
  ...phpTest("DFailsTest", `${RATE} $this->fail();`),
};

for (const [method, major, files] of [["a fork", 9, {}], ["a fork", 11, {}], ["a process", 11, PEST_STAND_IN]]) {
  Deno.test(`in ${method} of PHPUnit ${major}, a test's modules are those that it has included`, async () => {
    using p = shop({ major, files: { ...FILES, ...files } });
    p.write({ "bootstrap.php": `${p.read("bootstrap.php")}require __DIR__ . '/src/early.php';\n` });
    const paths = Object.keys(FILES).filter((path) => path.startsWith("tests/"));
    const env = { PHP_INI_SCAN_DIR: `:${p.path("ini")}` };
    const run = await inLaunchScope({ env }, () => observe(p, { paths, keepGoing: true }));
    assert.deepEqual(Object.values(outcomes(run)), ["pass", "pass", "pass", "fail"], run.failures);
    const [apart, asserts, silent, fails] = paths.map((path) => run.seen[path]);
    const own = (list) => list.filter((path) => !path.startsWith("vendor/"));
    const early = ["bootstrap.php", "ini/prepended.php", "src/early.php"];
    assert.deepEqual([run.shared.modules, run.shared.files], [["bootstrap.php"], ["composer.json", "phpunit.xml"]]);
    assert.deepEqual(own(asserts.modules), [...early, "src/Rates.php", "tests/BAssertsTest.php"].sort());
    assert.deepEqual([asserts.traces, own(asserts.unmeasured), asserts.processes], [["modules"], early, []]);
    assert.deepEqual([apart.traces, apart.processes], [[], ["php"]]);
    assert.ok(silent.unmeasured.includes("src/Rates.php") && fails.modules.includes("src/Rates.php"));
  });
}
