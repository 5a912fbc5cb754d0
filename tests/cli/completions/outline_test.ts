import assert from "node:assert/strict";
import { levelsOf, offersOf } from "../../../src/cli/completions/outline.ts";
import { defineProgram } from "../../../src/cli/program.ts";

Deno.test("every offer is a plain word, which the scripts need not quote, and no situation repeats", () => {
  const offers = offersOf(levelsOf(defineProgram()));
  assert.deepEqual(offers.flat(2).filter((word) => !/^[\w -]+$/.test(word)), []);
  // PowerShell's keys ignore case.
  assert.equal(new Set(offers.map(([situation]) => situation.toLowerCase())).size, offers.length);
  assert.deepEqual(new Map(offers).get("export --format"), ["lcov", "cobertura"]);
});
