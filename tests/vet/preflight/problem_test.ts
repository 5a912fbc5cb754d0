import assert from "node:assert/strict";
import { missingMember } from "../../../src/vet/preflight/problem.ts";

Deno.test("a missing member comes with the nearest public name, if one is near", () => {
  assert.equal(
    missingMember("Cart", "totl", ["_totl", "total"]),
    '"totl" does not exist in Cart. Did you mean "total"?',
  );
  assert.equal(missingMember("Cart", "refund", ["total"]), '"refund" does not exist in Cart');
});
