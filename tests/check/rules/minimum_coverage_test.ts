import assert from "node:assert/strict";
import { minimumCoverage } from "../../../src/check/rules/minimum_coverage.ts";
import { cartFacts } from "../../shop.ts";

Deno.test("the minimum counts every test's lines", () => {
  assert.equal(minimumCoverage.evaluate(cartFacts(), { min: 75 }).passed, true);
  const { error, lines } = minimumCoverage.evaluate(cartFacts(), { min: 76 });
  assert.deepEqual([error, lines], ["Coverage 75% is below minimum 76%", [4, 4]]);
});
