import assert from "node:assert/strict";
import { outline, readContent, refuses, testCorpus } from "../reading.ts";

testCorpus("istanbul-json");

Deno.test("a wrapped Istanbul entry reads, less the statements that have no place", async () => {
  const data = {
    path: "a.c",
    statementMap: { 0: { start: { line: 2 } }, 1: { start: { line: 0 } } },
    s: { 0: null, 1: 1 },
  };
  assert.deepEqual(outline(await readContent({ key: { data } })), { "a.c": "of 2" });
});

Deno.test("an Istanbul statement without a line is refused, not dropped", () =>
  refuses({ "a.c": { statementMap: { 0: { start: { line: null } } }, s: {} } }, /"null" is not a line number/));

Deno.test("an Istanbul entry without counts is refused by name", () =>
  refuses({ "a.c": { statementMap: {} } }, /report: a.c: s must be an object/));
