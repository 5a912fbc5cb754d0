import assert from "node:assert/strict";
import { patchCoverage } from "../../../src/check/rules/patch_coverage.ts";
import { cartFacts, UNLOADED_FACTS } from "../../shop.ts";

const judge = (changes, parameters = {}) =>
  patchCoverage.evaluate(cartFacts({ changedLines: [2, 9], ...changes }), { min: 100, ...parameters });

Deno.test("changed executable lines count, by any test or by the owner alone", () => {
  assert.deepEqual([judge({}).value, judge({}).lines], ["66.67%", [4, 4]]);
  assert.equal(judge({}, { owner_only: true }).error, "Patch coverage 33.33% is below minimum 100%");
  assert.equal(judge(UNLOADED_FACTS).value, "0%");
});

Deno.test("it does not apply where no code changed", () => {
  for (
    const changes of [{ changedLines: undefined }, { changedLines: [] }, { changedLines: [7, 8] }, { state: "empty" }]
  ) {
    assert.deepEqual(judge(changes), { passed: true, value: "-" });
  }
});

Deno.test("it fails rather than guess what the format cannot say", () => {
  assert.match(judge({ executableLines: undefined }).error, /does not say which lines are executable/);
  assert.equal(judge({ executableLines: undefined, coveredLines: [1, 4] }).value, "100%");
  assert.match(judge({ hasAttribution: false }, { owner_only: true }).error, /no attribution/);
});
