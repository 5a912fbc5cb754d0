import assert from "node:assert/strict";
import { coverageAttribution } from "../../../src/check/rules/coverage_attribution.ts";
import { cartFacts } from "../../shop.ts";

Deno.test("covering tests are counted, and those that are not the owner", () => {
  assert.deepEqual(coverageAttribution.evaluate(cartFacts()), { passed: true, value: "2|1", cells: ["2", "1"] });
  assert.deepEqual(coverageAttribution.evaluate(cartFacts({ coveringTests: [] })), {
    passed: true,
    value: "0|0",
    cells: ["-", "-"],
  });
});
