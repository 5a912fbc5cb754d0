import assert from "node:assert/strict";
import { ruleEntriesOf } from "../../src/config/rule_entries.ts";

const entries = (structure, top = {}) =>
  ruleEntriesOf("p.yaml", "s", structure, top).map((
    { name, parameters },
  ) => [name, JSON.parse(JSON.stringify(parameters))]);

Deno.test("a rule has three spellings", () => {
  assert.deepEqual(entries({ rules: ["a", { b: { min: 1 } }, { name: "c", min: 2 }, { d: null }] }), [
    ["a", {}],
    ["b", { min: 1 }],
    ["c", { min: 2 }],
    ["d", {}],
  ]);
});

Deno.test("a slip that would disable a minimum is refused", () => {
  assert.throws(
    () => entries({ rules: [{ "matched-coverage": 90 }] }),
    /s\.rules\[0\] must give "matched-coverage" a mapping/,
  );
  assert.throws(
    () => entries({ rules: ["a", { "matched-coverage": null, min: 90 }] }),
    /s\.rules\[1\] must name one rule/,
  );
});

Deno.test("without rules, the legacy keys stand for them", () => {
  assert.deepEqual(entries({ linkers: ["x"] }), [["enforce-coverage-link", {}], ["minimum-coverage", { min: 80 }]]);
  assert.deepEqual(
    entries({ enforce_coverage_link: true, linkers: ["x"], enforce_attribute: "A" }, { min_coverage: 70 }),
    [
      ["enforce-coverage-link", { linkers: ["x"], attribute: "A" }],
      ["minimum-coverage", { min: 70 }],
    ],
  );
  assert.deepEqual(entries({ enforce_coverage_link: false, min_coverage: 5 }, { min_coverage: 70 }), [[
    "minimum-coverage",
    { min: 5 },
  ]]);
});
