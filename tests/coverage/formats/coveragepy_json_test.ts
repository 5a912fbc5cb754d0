import assert from "node:assert/strict";
import { readContent, refuses, testCorpus, testsOf } from "../reading.ts";

testCorpus("coveragepy-json");

const report = (file) => ({ meta: {}, files: { "a.c": file } });

Deno.test("contexts name tests without their phase, on counted lines only", async () => {
  const contexts = {
    1: [""],
    2: ["t.py::a|setup", "t.b"],
    3: ["t.py::a|run", "t.py::c[x|run]|teardown"],
    4: ["t.b"],
    5: ["t.b"],
  };
  const coverage = await readContent(
    report({ executed_lines: [1, 2, 3, 4], missing_lines: [], excluded_lines: [4], contexts }),
  );
  assert.deepEqual(testsOf(coverage, "a.c"), { "t.py::a": "2-3", "t.b": "2", "t.py::c[x|run]": "3" });
  assert.equal(coverage.hasAttribution, true);
});

Deno.test("the empty context alone is no attribution", async () => {
  const coverage = await readContent(report({ executed_lines: [1], missing_lines: [], contexts: { 1: [""] } }));
  assert.equal(coverage.hasAttribution, false);
});

Deno.test("a coverage.py entry with only a summary is refused", () =>
  refuses(report({ summary: {} }), /a.c: executed_lines must be a list/));
