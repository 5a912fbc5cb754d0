import assert from "node:assert/strict";
import { recordedByTest } from "../../../scripts/bench/baseline.ts";
import { loadConfig } from "../../../src/config/load.ts";
import { pcovSettings } from "../../../src/runners/phpunit/invocation.ts";
import { project } from "../../project.ts";
import { spawnParity } from "../../cli.ts";
import { record } from "../oracle.ts";
import { shop } from "./shop.ts";

Deno.test("PCOV's folder holds the whole filter, and leaves out installed packages unless they are measured", () => {
  using p = project({ "app/a.php": "", "lib/x/src/b.php": "", "vendor/own/c.php": "" });
  const settings = (...paths) => pcovSettings(paths.map(p.path), p.path("vendor")).slice(1);
  assert.deepEqual(settings("lib/*/src"), [`pcov.directory=${p.path("lib")}`, "pcov.exclude="]);
  assert.deepEqual(settings("app", "vendor/own"), [`pcov.directory=${p.root}`, "pcov.exclude="]);
  assert.match(settings("app/a.php", "lib").join(" "), /pcov\.exclude=~\^.*\/vendor\/~$/);
});

Deno.test("without a filter in the config, the source folders are measured", async () => {
  using p = shop();
  p.write({ "phpunit.xml": p.read("phpunit.xml").replace(/<coverage>[^]*<\/coverage>/, "") });
  const { notices } = await record(p, { workers: 2 });
  assert.ok(notices.includes("PHPUnit's config has no coverage filter, so the source folders are measured."));
  assert.deepEqual(Object.keys(recordedByTest(loadConfig(p))["tests/RatesTest.php"]), [
    "src/Generated.php",
    "src/Rates.php",
  ]);
});

Deno.test("a file that is not named after a test class runs as it does in its folder, by either method", async () => {
  const files = {
    "tests/MisnamedTest.php":
      "<?php class Other extends PHPUnit\\Framework\\TestCase { function testIt(): void { $this->assertTrue(true); } }",
    "tests/HelperTest.php": "<?php class Helper {}",
    "ini/no-fork.ini": "disable_functions=pcntl_fork\n",
  };
  using p = shop({ files });
  for (const env of [{}, { PHP_INI_SCAN_DIR: `:${p.path("ini")}` }]) {
    const args = ["test", "--no-check", "--format=json", "tests/HelperTest.php", "tests/MisnamedTest.php"];
    const { stdout, stderr } = await spawnParity(p.root, args, env).ended;
    assert.deepEqual(JSON.parse(stdout).tests.map(({ outcome }) => outcome), ["skip", "pass"], stderr);
  }
});
