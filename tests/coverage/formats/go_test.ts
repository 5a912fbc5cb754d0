import assert from "node:assert/strict";
import { outline, readContent, refuses, testCorpus } from "../reading.ts";

testCorpus("go");

Deno.test("a Go profile made outside a module holds file paths", async () => {
  const coverage = await readContent("mode: set\n_/work/p/a.c:1.1,2.2 1 1\n./b.c:3.1,3.2 0 0\n");
  assert.deepEqual(outline(coverage), { "a.c": "1-2 of 1-2", "b.c": "of" });
});

Deno.test("a Go block that is cut off, backwards or vast is refused", async () => {
  await refuses("mode: set\nm/a.go:1.1,2.2 1", /line 2: .* cut off/);
  await refuses("mode: set\nm/a.go:5.1,2.2 1 1", /before it starts/);
  await refuses("mode: set\nm/a.go:1.1,900000.2 1 1", /limit of 100000 lines/);
});
