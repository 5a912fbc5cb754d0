import assert from "node:assert/strict";
import { Shortcut } from "../../../src/runners/warm/shortcut.ts";

/** Case 0 is slow, and case 1 fails without it. Gives the cases of each run that two tries of one mutant take. */
async function runsOf(reach, status, failedCase?) {
  const runs = [];
  const shortcut = new Shortcut(
    { durationMs: 140, probe: { caseMs: [100, 10, 10, 10], reach: { place: reach } } },
    (cases) => (runs.push(`unmutated ${cases}`), { status: cases.includes(1) ? "fail" : "pass" }),
  );
  const mutant = {};
  for (let turn = 0; turn < (status === "fail" ? 2 : 1); turn++) {
    const first = await shortcut.casesFor(mutant, ["place", "unknown"]);
    await shortcut.run(mutant, first, (cases) => (runs.push(String(cases ?? "all")), { status, failedCase }));
  }
  return runs;
}

Deno.test("a failure is confirmed by its case alone, only if that passes alone", async () => {
  assert.deepEqual(await runsOf([3, 2], "fail", 3), ["2,3", "unmutated 3", "3"]);
  assert.deepEqual(await runsOf([1, 2], "fail", 1), ["1,2", "unmutated 1", "all"]);
  assert.deepEqual(await runsOf([2], "fail"), ["2", "all"]);
});

Deno.test("a mutant survives only a whole run, and times out only in cases that end without it", async () => {
  assert.deepEqual(await runsOf([2], "pass"), ["2", "all"]);
  assert.deepEqual(await runsOf([2], "late"), ["2", "unmutated 2"]);
  assert.deepEqual(await runsOf([1], "endless"), ["1", "unmutated 1", "all"]);
});

Deno.test("nothing is narrowed where that saves no time, or where a hook reaches the mutant", async () => {
  for (const reach of [[0, 2], [-1, 2], []]) assert.deepEqual(await runsOf(reach, "pass"), ["all"]);
});
