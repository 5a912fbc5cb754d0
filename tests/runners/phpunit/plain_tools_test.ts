import assert from "node:assert/strict";
import { assertSameAsProcessPerFile, assertSameTotalsAsOrdinaryRun, record } from "../oracle.ts";
import { testFailures, withEmptyFilter } from "./failures.ts";
import { PEST_STAND_IN, shop } from "./shop.ts";

testFailures("a process per file", PEST_STAND_IN);

Deno.test("a process per file gives the framework's own lines and totals", async () => {
  using p = shop({ major: 11, files: PEST_STAND_IN });
  await assertSameAsProcessPerFile(p, { workers: 2 });
  await assertSameTotalsAsOrdinaryRun(p);
});

Deno.test("a process per file: a run that wrote no coverage is an error", async () => {
  using p = withEmptyFilter(PEST_STAND_IN);
  await assert.rejects(record(p), { message: "PHPUnit wrote no coverage for checks/MathCheck.php" });
});
