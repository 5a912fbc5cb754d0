import assert from "node:assert/strict";
import { casesIn, isOnlyFiltered } from "../../../src/runners/phpunit/verdict.ts";
import { project } from "../../project.ts";

Deno.test("cases come from the JUnit report, which stays empty if PHPUnit dies", async () => {
  const report = '<testsuites><testcase name="testA" time="0.5"><skipped/></testcase></testsuites>';
  using p = project({ "ended/junit.xml": report, "died/junit.xml": "" });
  assert.deepEqual(await casesIn(p.path("ended")), [{ name: "testA", outcome: "skip", durationMs: 500 }]);
  assert.equal(await casesIn(p.path("died")), undefined);
});

Deno.test("a file with nothing to run is no failure, unless PHPUnit has more to say", () => {
  assert.ok(isOnlyFiltered({ code: 1, stdout: "\nNo tests executed!\n" }));
  assert.ok(!isOnlyFiltered({ code: 1, stdout: "There was 1 PHPUnit test runner warning:\n\nNo tests executed!\n" }));
});
