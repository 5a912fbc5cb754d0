import assert from "node:assert/strict";
import { loadConfig } from "../../src/config/load.ts";
import { readJunit } from "../../src/coverage/junit.ts";
import { resultsOfCases } from "../../src/impact/junit_results.ts";
import { REPOSITORY } from "../project.ts";
import { till } from "../till.ts";

Deno.test("a case maps to its test by file, else by class name, else keeps its own name", async () => {
  const paths = [
    "mix.test.ts",
    "mix.test.js",
    "tests/MixTest.php",
    "tests/test_mix.py",
    "src/test/java/acme/SyncTest.java",
    "src/cart.js",
  ];
  using p = till({ files: Object.fromEntries(paths.map((path) => [path, ""])) });
  const config = loadConfig({ config: p.config });
  const tests = async (cases) => (await resultsOfCases(config, cases)).map(({ test, status }) => `${test} ${status}`);
  const inFile = async (name) => tests(await readJunit(`${REPOSITORY}/fixtures/cases/junit/${name}.xml`));
  assert.deepEqual(await inFile("pytest"), ["tests/test_mix.py error"]);
  assert.deepEqual(await inFile("phpunit"), ["tests/MixTest.php error"]);
  assert.deepEqual(await inFile("deno"), ["mix.test.ts fail"]);
  assert.deepEqual(await inFile("mocha"), ["mix.test.js fail"]);
  assert.match((await inFile("reruns")).join(), /^src\/test\/java\/acme\/SyncTest.java \w+$/);
  assert.ok((await inFile("jest-junit")).includes("cart fails fail"));

  const cases = [["cart", "adds", "pass"], ["", "tests.test_mix", "skip"], ["acme.SyncTest$Inner", "x", "pass"]]
    .map(([classname, name, outcome]) => ({ classname, name, outcome, durationMs: 1 }));
  assert.deepEqual(await tests(cases), ["cart::adds pass", "tests/test_mix.py skip", `${paths[4]} pass`]);
});
