// What both ways of running PHPUnit owe when something goes wrong.
import assert from "node:assert/strict";
import { record } from "../oracle.ts";
import { outcomes, resultOf } from "../results.ts";
import { phpTest, shop } from "./shop.ts";

const BROKEN = {
  ...phpTest("AFailsTest", 'fwrite(STDERR, "own words"); $this->assertSame(1, 2);'),
  ...phpTest("BExitsTest", "exit(0);"),
  ...phpTest("BLateTest", "register_shutdown_function(fn () => exit(3)); $this->assertTrue(true);"),
  ...phpTest("BRiskyTest", ""),
  "tests/BSyntaxTest.php": "<?php class {",
};

export function testFailures(method, files) {
  Deno.test(`${method}: with keep-going, each broken file has its own output and the rest still run`, async () => {
    using p = shop({ files: { ...files, ...BROKEN } });
    const run = await record(p, { keepGoing: true, workers: 2 });
    const failed = resultOf(run, "tests/AFailsTest.php");
    assert.deepEqual(failed.cases.map(({ name, outcome }) => [name, outcome]), [["testIt", "fail"]]);
    assert.match(failed.output, /own words[^]*Failed asserting that 2 is identical to 1/);
    assert.equal(failed.output.match(/Sebastian Bergmann/g).length, 1);
    assert.match(resultOf(run, "tests/BExitsTest.php").output, /exited before its tests had finished/);
    assert.match(resultOf(run, "tests/BSyntaxTest.php").output, /syntax error/);
    assert.equal(outcomes(run)["tests/BLateTest.php"], "fail");
    assert.deepEqual([outcomes(run)["tests/BRiskyTest.php"], outcomes(run)["tests/RatesTest.php"]], ["pass", "pass"]);
  });

  Deno.test(`${method}: nothing runs after the first failure`, async () => {
    using p = shop({ files: { ...files, ...BROKEN } });
    assert.deepEqual(outcomes(await record(p)), { "checks/MathCheck.php": "pass", "tests/AFailsTest.php": "fail" });
  });

  Deno.test(`${method}: a file that hangs while loading times out`, async () => {
    using p = shop({ files: { ...files, "tests/HangsTest.php": "<?php sleep(600);" } });
    const run = await record(p, { paths: ["tests/HangsTest.php"], timeout: 0.5 });
    assert.deepEqual(run.results.map(({ timedOutAfter }) => timedOutAfter), [0.5]);
  });
}

/** A project whose filter matches no file, for which PHPUnit warns, writes no report and exits with 0. */
export function withEmptyFilter(files) {
  const copy = shop({ files });
  copy.write({ "phpunit.xml": copy.read("phpunit.xml").replace("<directory>src<", '<directory suffix=".inc">src<') });
  return copy;
}
