import assert from "node:assert/strict";
import { reportMarkdown } from "../../../src/generate/triage/report_markdown.ts";
import { candidate, report, subtask } from "../kit.ts";

const GOLDEN = String.raw`# Generated tests: tax

Status: **failed**. 1 test kept, 1 possible defect.

> Out of tokens. Raise them.

| Lane | Written | Accepted | Flagged | Rejected | Coverage added | Mutants killed |
| --- | --- | --- | --- | --- | --- | --- |
| functional | 2 | 0 | 1 | 1 | 25% | 1 |

## Kept tests

| Test | Source | Verdict | Lines added | Mutants killed | Notes |
| --- | --- | --- | --- | --- | --- |
| tests/cart\_parity\_gen\_1.test.js | src/cart.js | flag | 5 (+25%) | 1 of 1 | a \| b\\u000a\<img\> |

## Possible defects

### src/cart.js (functional-2.1)

It fails. A model's view: \[see\](x)

The test:

    one();

    ~~~ <b>

Its output:

    boom\u000d# Title

## Rejected

- functional-2.1 for src/cart.js: It fails.

## Unfinished

- functional-2 for src/cart.js:\:twice: stuck. Enough.

## Delivery

- Added a.js
- Committed as abc

3 model calls used 12,000 input and 900 output tokens, of a budget of 500,000. A model wrote these tests: review them.
`;

Deno.test("report rendering: report.md matches its golden, in which a model's text is only text", () => {
  const counts = { tests_generated: 2, tests_accepted: 0, tests_flagged: 1, tests_rejected: 1 };
  const failing = { reasons: ["It fails."], notes: "[see](x)", text: "one();\n\n~~~ <b>\n", output: "boom\r# Title" };
  const markdown = reportMarkdown(report({
    ...{ status: "failed", failure: { message: "Out of tokens", hint: "Raise them." } },
    lane_results: { functional: { ...counts, coverage_delta_pct: 25, mutate_probe_killed: 1 } },
    kept: [candidate({ verdict: "flag", reasons: ["a | b\n<img>"], mutants: [{ status: "killed" }] })],
    rejected: [candidate({ id: "functional-2.1", ...failing })],
    possible_defects: ["functional-2.1"],
    subtasks: [subtask({ status: "completed" }), subtask({ id: "functional-2", status: "stuck", note: "Enough." })],
    git: { files_added: ["a.js"], commit_sha: "abc" },
  }));
  assert.equal(markdown, GOLDEN);
});
