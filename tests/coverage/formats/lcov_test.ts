import assert from "node:assert/strict";
import { outline, readContent, refuses, testCorpus, testsOf } from "../reading.ts";

testCorpus("lcov");

Deno.test("an LCOV test name holds until the next, and the empty name is nobody's", async () => {
  const record = (path, line) => `SF:${path}\nDA:${line},1\nDA:9,0\nend_of_record\n`;
  const coverage = await readContent(`TN:one\n${record("b.c", 1)}${record("a.c", 2)}TN:\n${record("a.c", 3)}`);
  assert.deepEqual(outline(coverage), { "a.c": "2-3 of 2-3,9", "b.c": "1 of 1,9" });
  assert.deepEqual([coverage.hasAttribution, testsOf(coverage, "a.c")], [true, { one: "2" }]);
  assert.equal((await readContent(`TN:\n${record("a.c", 1)}`)).hasAttribution, false);
});

Deno.test("LCOV that was cut off and then appended to is refused", async () => {
  await refuses("SF:a.c\nDA:1,1\nSF:b.c\nend_of_record\n", /line 3: the record of a.c is cut off/);
  await refuses("SF:a.c\nDA:1,1SF:b.c\nend_of_record\n", /line 2: .* not an execution count/);
  await refuses("TN:\nDA:1,1\n", /outside a record/);
  await refuses("SF:a.c\nLF:4\nLH:1\nend_of_record\n", /totals but no lines/);
});

Deno.test("an LCOV path with a stray Latin-1 byte is listed as unmatched", async () => {
  const text = "SF:a.c\nDA:1,1\nend_of_record\nSF:caf\xe9.c\nDA:1,1\nend_of_record\n";
  const coverage = await readContent(Uint8Array.from(text, (c) => c.charCodeAt(0)), { "a.c": "", "café.c": "" });
  assert.deepEqual(coverage.unmatched, ["caf\uFFFD.c"]);
});
