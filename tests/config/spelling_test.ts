import assert from "node:assert/strict";
import { nearest, unknownKeyWarning } from "../../src/config/spelling.ts";

Deno.test("a slip is corrected, and another word is not", () => {
  const known = ["min_coverage", "min_coverage_global", "test"];
  assert.deepEqual(["min_coverage_globl", "minCoverage", "tests", "flavour"].map((key) => nearest(key, known)), [
    "min_coverage_global",
    "min_coverage",
    "test",
    undefined,
  ]);
  assert.equal(unknownKeyWarning("p.yaml", "", "flavour", []), 'Unknown key "flavour" in p.yaml is ignored.');
  assert.equal(
    unknownKeyWarning("p.yaml", "a", "tets", known),
    'Unknown key "a.tets" in p.yaml is ignored. Did you mean "test"?',
  );
});
