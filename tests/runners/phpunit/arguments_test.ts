import assert from "node:assert/strict";
import { configCandidates, readArguments } from "../../../src/runners/phpunit/arguments.ts";
import { project } from "../../project.ts";

Deno.test("the config, suites and filter are read from the arguments", () => {
  using p = project({ "phpunit.xml.dist": "", "phpunit.xml": "", "ci/phpunit.xml.dist": "" });
  assert.equal(readArguments([], p.root).configFile, p.path("phpunit.xml"));
  const args = ["-c", "ci", "--testsuite=a,b", "--exclude-testsuite", "c", "--coverage-filter", "ci", "-d", "x=1"];
  assert.deepEqual(readArguments(args, p.root), {
    configFile: p.path("ci/phpunit.xml.dist"),
    suites: ["a", "b"],
    excludedSuites: ["c"],
    measured: [p.path("ci")],
  });
});

Deno.test("a missing config, and a path that would run in place of each file, are refused", () => {
  using p = project({ "tests/ATest.php": "" });
  assert.throws(() => readArguments([], p.root), { hint: /--generate-configuration/ });
  assert.throws(() => readArguments(["--testdox", "tests"], p.root), /Cannot pass the path "tests"/);
});

Deno.test("a config can be displaced only by a name that PHPUnit prefers", () => {
  assert.deepEqual(configCandidates("/a/phpunit.dist.xml"), ["/a/phpunit.xml", "/a/phpunit.dist.xml"]);
  assert.deepEqual(configCandidates("/a/ci.xml"), ["/a/ci.xml"]);
});
