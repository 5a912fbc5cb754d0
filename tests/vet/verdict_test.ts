import assert from "node:assert/strict";
import { isBelow, judged } from "../../src/vet/verdict.ts";

const tried = (...statuses) => ({ tried: statuses.map((status) => ({ status })) });
const GOOD = {
  ...{ test: "t", owns: ["s"], preflight: [], lint: [], stability: "stable", covered: { s: [1] }, availableMutants: 2 },
  ...tried("killed", "survived"),
};
const NONE = { ...tried(), availableMutants: 0, covered: { "a.js": [1] } };
const lint = (severity) => ({ rule: "r", severity, line: 3, message: "m" });

Deno.test("each signal gives its verdict and reason", () => {
  const cases = [
    [{}, "accept", /^$/],
    [{ preflight: [{ line: 2, message: "m" }], stability: null }, "reject", /^Pre-flight failed at line 2: m$/],
    [{ lint: [lint("medium")] }, "flag", /^Line 3 \(r\): m$/],
    [{ lint: [lint("medium"), lint("high")] }, "reject", /Line 3/],
    [{ stability: "flaky" }, "flag", /flaky/],
    [{ stability: "failing" }, "reject", /fails on every run: a possible defect in s,/],
    [
      { stability: "failing", timedOutAfter: 2, owns: [] },
      "reject",
      /timed out after 2 seconds.*the code that it calls/,
    ],
    [tried("survived", "timedOut"), "reject", /killed no mutant: 1 survived\.$/],
    [tried("survived"), "reject", /in a sample from 2/],
    [tried("timedOut", "invalid"), "flag", /1 timed out and 1 did not load/],
    [tried("killed", "unsure"), "flag", /1 mutant could not be tried/],
    [tried(), "flag", /none of the mutants that were asked for/],
    [{ ...NONE, owns: ["a.js"] }, "flag", /no code that has a mutant in a.js/],
    [{ ...NONE, owns: [] }, "flag", /no line in the functions/],
    [{ ...NONE, owns: ["A.java"], covered: { "A.java": [1] } }, "flag", /no mutators for the language of A.java/],
  ];
  for (const [signals, verdict, reason] of cases) {
    const test = judged({ ...GOOD, ...signals });
    assert.equal(test.verdict, verdict, String(reason));
    assert.match(test.reasons.join("\n"), reason);
  }
});

Deno.test("only the killed and the survivors make the score", () => {
  const test = judged({ ...GOOD, ...tried("killed", "survived", "survived", "timedOut", "invalid") });
  assert.deepEqual([test.score, isBelow(test, 33), isBelow(test, 34)], [33.33, false, true]);
  assert.equal(isBelow(judged({ ...GOOD, ...tried("timedOut") }), 100), false);
});
