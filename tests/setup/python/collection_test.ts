import assert from "node:assert/strict";
import { trial } from "../trial.ts";

Deno.test("only the files that pytest collects count as tests", async () => {
  const files = "shop/a.py tests/test_a.py tests/typing/test_b.py other/test_c.py";
  const summaryOf = async (setting) => (await trial(files, { "pytest.ini": `[pytest]\n${setting}` })).notes[0];
  assert.match(await summaryOf("testpaths = gone"), /; 2 tests own no source/);
  assert.match(await summaryOf("testpaths = tests/"), /; 1 test owns no source/);
  assert.doesNotMatch(await summaryOf("norecursedirs = oth* tests/typing"), /no source/);
});
