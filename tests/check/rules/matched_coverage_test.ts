import assert from "node:assert/strict";
import { matchedCoverage } from "../../../src/check/rules/matched_coverage.ts";
import { cartFacts, UNLOADED_FACTS } from "../../shop.ts";

const judge = (changes, min) => matchedCoverage.evaluate(cartFacts(changes), { min });

Deno.test("only the owner's lines count", () => {
  const { error, lines } = judge({}, 51);
  assert.deepEqual([error, lines], ["Matched coverage 50% is below minimum 51%", [3, 4]]);
  assert.deepEqual(judge({}, undefined), { passed: true, value: "50%" });
});

Deno.test("it does not apply without an owner or code, but a source that no test loaded fails", () => {
  for (const changes of [{ owners: [] }, { state: "empty" }]) {
    assert.deepEqual(judge(changes, 90), { passed: true, value: "-" });
  }
  assert.equal(judge(UNLOADED_FACTS, 90).error, "Matched coverage 0% is below minimum 90%: no test loaded this file");
});

Deno.test("a minimum fails on a format without attribution, and says why", () => {
  assert.match(judge({ hasAttribution: false }, 50).error, /has no attribution/);
  assert.equal(judge({ hasAttribution: false }, undefined).passed, true);
});

Deno.test("lines that the owner's process lacks are not asked of it", () => {
  const { value, lines } = judge({ linesBeyondOwners: [3, 3] }, 100);
  assert.deepEqual([value, lines], ["66.67%", [4, 4]]);
});
