import assert from "node:assert/strict";
import { chooseTests, compare, listTests } from "../../src/record/comparison.ts";
import { recordedTill, testOf } from "../till.ts";

Deno.test("each listed test gets a record or a reason, and only a test that is no source is judged whole", async () => {
  using p = await recordedTill();
  using project = p.open();
  const comparison = compare(project);
  const { suite: fingerprint } = comparison.ledger.records.get(testOf("tax"))[0];
  const tests = [testOf("tax"), "src/price.js::doctest"];
  const suite = {
    fingerprint,
    settings: project.config.test,
    sources: new Set(["src/price.js"]),
    list: () => suite.tests = tests,
  };
  await listTests(project, [suite], comparison);
  const choices = [...(await chooseTests(project, [suite], comparison)).get(suite).values()];
  assert.deepEqual(choices.map(({ record, reasons }) => [record?.test, reasons.length]), [[tests[0], 0], [
    undefined,
    1,
  ]]);
  assert.deepEqual([...project.outlines.wholeFiles], [tests[0]]);
});
