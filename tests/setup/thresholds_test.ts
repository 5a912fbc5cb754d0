import assert from "node:assert/strict";
import { carryThresholds, metricThresholds } from "../../src/setup/thresholds.ts";
import { COMPUTED } from "../../src/syntax/literals.ts";

Deno.test("lines are carried over, and other metrics are named", () => {
  const shared = metricThresholds("rc", "", { lines: "85", branches: 70, functions: 60 });
  assert.deepEqual(carryThresholds([shared, shared]), {
    global: 85,
    perFile: [undefined, undefined],
    notes: [
      "Carried over lines (85%) from rc as min_coverage_global.",
      "Did not carry over functions, branches from rc: Parity measures only lines.",
    ],
  });
});

Deno.test("one package's threshold never judges another", () => {
  const [whole, each] = [metricThresholds("a", "", { lines: 90 }), metricThresholds("b", "", { lines: 70 }, true)];
  const { global, perFile, notes } = carryThresholds([whole, each]);
  assert.deepEqual([global, perFile], [undefined, [undefined, 70]]);
  assert.match(notes[1], /from a: min_coverage_global would judge the other packages too/);
});

Deno.test("a computed value and a count of lines are left", () => {
  for (const [lines, why] of [[COMPUTED, /computed/], [-10, /not a percentage/], [null, /not a percentage/]]) {
    const { global, notes } = carryThresholds([metricThresholds("rc", "", { lines })]);
    assert.equal(global, undefined);
    assert.match(notes[0], why);
  }
});
