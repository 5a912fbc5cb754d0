import assert from "node:assert/strict";
import { check } from "../../src/check/check.ts";
import { describeGlobal, verdictOf } from "../../src/cli/check_verdict.ts";
import { measuredShop } from "../shop.ts";

Deno.test("findings point at their first missed lines, by paths from the top of the repository", async () => {
  using p = measuredShop({
    config: { min_coverage_global: 90 },
    structure: { rules: [{ "matched-coverage": { min: 60 } }] },
  });
  p.write({ ".git": "" });
  const { summary, subjects } = verdictOf({ ...await check({ config: p.config }), root: p.path("web") });
  assert.equal(summary, "2 sources: 1 passed, 1 failed. Global coverage 83.33% is below minimum 90%.");
  assert.deepEqual(subjects.map(({ path, findings }) => [path, findings.map(({ rule, lines }) => [rule, lines])]), [
    ["web/parity.yaml", [["min_coverage_global", undefined]]],
    ["web/app/Cart.php", [["matched-coverage", [3, 4]]]],
    ["web/app/Stock.php", []],
  ]);
});

Deno.test("the global figure is told with its minimum", () => {
  const states = [{}, { minimum: 80, passed: true }, { minimum: 90, passed: true, baselined: true }];
  assert.deepEqual(states.map((state) => describeGlobal({ percent: 85, ...state })), [
    "Global coverage: 85%.",
    "Global coverage: 85% (minimum: 80%).",
    "Global coverage 85% is below minimum 90%, as the baseline allows.",
  ]);
});
