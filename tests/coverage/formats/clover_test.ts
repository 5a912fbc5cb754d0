import assert from "node:assert/strict";
import { outline, readContent, refuses, testCorpus } from "../reading.ts";

testCorpus("clover");

const clover = (body) => `<coverage><project><file name="a.c">${body}</file></project></coverage>`;

Deno.test("a Clover file with no statements stays listed", async () => {
  const coverage = await readContent(clover('<line num="3" type="method" count="0"/><metrics statements="0"/>'));
  assert.deepEqual(outline(coverage), { "a.c": "of" });
});

Deno.test("a Clover file with statements but no lines is refused, not read as having nothing to execute", () =>
  refuses(clover('<metrics statements="4" coveredstatements="1"/>'), /totals but no lines/));
