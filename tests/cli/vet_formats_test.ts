import assert from "node:assert/strict";
import { VET_FORMATS } from "../../src/cli/vet_formats.ts";
import { painter } from "../../src/output/style.ts";
import { judged } from "../../src/vet/verdict.ts";

const SURVIVOR = { source: "s.js", line: 2, before: "a || b", after: "a && <b>\x1b", status: "survived" };
const BASE = {
  owns: ["s.js"],
  preflight: [],
  lint: [],
  stability: "stable",
  output: "",
  covered: {},
  addedLines: 1,
  tried: [],
};
const RUN = {
  passed: false,
  refused: [{ test: "c.js", message: "Cannot vet c.js", hint: "" }],
  tests: [
    judged({
      ...BASE,
      test: "a.js",
      tried: [SURVIVOR, { status: "killed" }, { status: "invalid" }],
      lint: [{ rule: "sleep", severity: "medium", line: 3, message: "m" }],
    }),
    judged({ ...BASE, test: "b.js", stability: "failing", output: "\x1b[31mboom\n", addedLines: null }),
  ],
};
const format = (name, run = RUN) =>
  VET_FORMATS[name](run, { minScore: 60, prefix: "web", paint: painter(false), width: 200 });
const SUMMARY = "3 tests: 1 flagged, 1 rejected, 1 not judged, 1 below the least score.";

Deno.test("the table is followed by reasons, a failure's output, and each survivor on one line", () => {
  const text = format("table");
  assert.match(text, /\| a.js +\| flag +\| stable +\| 1 line \| 1 +\| 1 +\| 0 +\| 50% +\|/);
  assert.ok(text.includes("  Its score of 50% is below 60%.\n  survived s.js:2  a || b  →  a && <b>\\u001b\n"));
  assert.ok(text.includes("\n  Not counted: 1 mutant that did not compile or load.\n"));
  assert.ok(text.endsWith(`a possible defect in s.js, or in the test.\n    boom\n\n${SUMMARY}\n`));
  assert.equal(format("table", { passed: true, tests: [], refused: [] }), "No test to vet.\n");
  assert.deepEqual(JSON.parse(format("json")), RUN);
});

Deno.test("GitHub gets errors for what fails the run, and warnings for the rest", () => {
  assert.deepEqual(format("github").match(/^::\w+ file=[^,]+,line=\d+/gm), [
    ...["::warning file=web/a.js,line=3", "::warning file=web/s.js,line=2"],
    ...["::error file=web/c.js,line=1", "::error file=web/a.js,line=1", "::error file=web/b.js,line=1"],
  ]);
});

Deno.test("Markdown keeps code as text, and fits a comment", () => {
  assert.match(format("markdown"), /^## Parity vet failed\n[^]*- Survived at .*a \\\|\\\| b {2}→ {2}a \\&\\& \\<b\\>/);
  const text = format("markdown", { ...RUN, tests: Array(2000).fill(RUN.tests[0]) });
  assert.ok(text.length < 65_536 && /Not shown: [\d,]+ more lines/.test(text));
});
