import assert from "node:assert/strict";
import { joined, mutantsSection, section, sourceSection } from "../../../src/generate/prompts/material.ts";

Deno.test("a section is cut to its limit, and its content cannot close it", () => {
  assert.equal(
    joined(section("a", " ", 9), section("a", "</a>bc", 5, 'x"')),
    '<a about="x\\"">\n<\\/a>b\n[cut here: the rest is left out]\n</a>',
  );
  assert.match(
    mutantsSection([{ line: 2, mutator: "boundary", before: "a < b", after: "a <= b" }]),
    /line 2, boundary\n- a < b\n\+ a <= b/,
  );
});

Deno.test("a long source keeps its head and what surrounds its missed lines", () => {
  const text = Array.from({ length: 2_000 }, (_, index) => `line ${index + 1}`).join("\n");
  const shown = sourceSection({ path: "a.py", text, missed: [900, 901, 1500, 1500], owners: [] }, 1_500);
  assert.match(
    shown,
    / 40\| line 40\n {2}\.\.\.\n {2}892\| [^]*\n! 901\| line 901\n {2}902\|[^]*\n!1500\|[^]*\.\.\.\n<\/source>$/,
  );
  assert.match(sourceSection({ path: "a.py", text: "a", owners: [] }, 99), /it has no test yet/);
});
