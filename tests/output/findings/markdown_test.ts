import assert from "node:assert/strict";
import { formatMarkdown } from "../../../src/output/findings/markdown.ts";
import { VERDICT } from "./verdict.ts";

Deno.test("Markdown has one row for each failing file", () => {
  const lines = formatMarkdown(VERDICT).split("\n");
  assert.equal(lines[0], "## Parity failed");
  assert.deepEqual(lines.slice(6), ["| app/a,\\<b\\>\\|.php | 50% is low<br>Again | Add\\\\u000a:\\:error:\\:x |", ""]);
  assert.equal(formatMarkdown({ ...VERDICT, summary: "Fine.", subjects: [] }), "## Parity passed\n\nFine.\n");
});

Deno.test("Markdown fits a GitHub comment, and says what it left out", () => {
  const text = formatMarkdown({ ...VERDICT, subjects: Array(5000).fill(VERDICT.subjects[0]) });
  assert.ok(text.length < 65_536);
  assert.match(text, /Not shown: 4,\d{3} more failing files\./);
});
