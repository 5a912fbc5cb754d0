import assert from "node:assert/strict";
import { JsonReporter, JunitReporter } from "../../../src/execution/reporters/documents.ts";
import { casesIn, junitIn } from "../../../src/runners/junit_cases.ts";
import { project } from "../../project.ts";
import { printed } from "./sample.ts";

Deno.test("JSON holds the summary, the seed, and each record with its result", () => {
  const { summary, seed, results } = JSON.parse(printed(JsonReporter));
  assert.deepEqual([summary.total, seed, results.length], [4, 5, 4]);
  assert.deepEqual(results[3], {
    ...{
      description: "later",
      groupPath: [],
      file: "a_test.ts",
      line: 4,
      status: "skip",
      durationMs: 1500,
      output: "",
    },
  });
});

Deno.test("JUnit XML reads back with every outcome", async () => {
  const xml = printed(JunitReporter);
  assert.match(xml, /<testsuites name="Parity" tests="4" failures="1" errors="1" skipped="1" time="6.000">/);
  using p = project();
  Deno.writeTextFileSync(junitIn(p.root), xml);
  const cases = await casesIn(p.root);
  assert.deepEqual(cases.map(({ outcome }) => outcome), ["pass", "fail", "error", "skip"]);
  assert.match(cases[1].name, /Cart > tax > <sums>$/);
});
