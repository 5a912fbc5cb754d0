import assert from "node:assert/strict";
import { casesIn } from "../../src/runners/junit_cases.ts";
import { project } from "../project.ts";

Deno.test("a report gives its cases, and one that is empty or missing gives none", async () => {
  using p = project({
    "whole/junit.xml": '<testsuite><testcase name="adds" time="0.5"><skipped/></testcase></testsuite>',
    "empty/junit.xml": "",
  });
  assert.deepEqual(await casesIn(p.path("whole")), [{ name: "adds", outcome: "skip", durationMs: 500 }]);
  assert.deepEqual([await casesIn(p.path("empty")), await casesIn(p.root)], [undefined, undefined]);
});
