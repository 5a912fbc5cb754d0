import assert from "node:assert/strict";
import { againstMinimum, lacksAttribution } from "../../../src/check/rules/verdicts.ts";
import { cartFacts, UNLOADED_FACTS } from "../../shop.ts";

const figure = (percent) => ({ label: "Coverage", percent, missedCount: 7, missed: [1, 7] });

Deno.test("equality passes, and a failure has its message, score and lines", () => {
  assert.deepEqual(againstMinimum(cartFacts(), figure(66.6), 66.6), { passed: true, value: "66.6%" });
  assert.deepEqual(againstMinimum(cartFacts(), figure(75), 80), {
    passed: false,
    value: "75%",
    error: "Coverage 75% is below minimum 80%",
    score: 75,
    missed: 7,
    lines: [1, 7],
  });
});

Deno.test("a failure names its cause where that is not the figure", () => {
  assert.match(againstMinimum(cartFacts(UNLOADED_FACTS), figure(0), 80).error, /80%: no test loaded this file$/);
  assert.match(lacksAttribution("X", cartFacts({ format: "clover" })).error, /the clover format has no attribution/);
});
