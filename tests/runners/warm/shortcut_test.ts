import assert from "node:assert/strict";
import { runNarrowed, Shortcut } from "../../../src/runners/warm/shortcut.ts";

Deno.test("cases are narrowed only where that saves time and they pass alone, which is checked once", async () => {
  const reach = { late: [2], early: [0, 2], hook: [-1, 2], dependent: [1] };
  const asked = [];
  const shortcut = new Shortcut(
    { durationMs: 130, probe: { caseMs: [100, 10, 10], reach } },
    (cases) => (asked.push(cases), { status: cases.includes(1) ? "fail" : "pass" }),
  );
  for (const place of ["early", "hook", "dependent", "unknown"]) {
    assert.equal(await shortcut.casesFor([place]), undefined);
  }
  for (const places of [["late"], ["late", "unknown"]]) assert.deepEqual(await shortcut.casesFor(places), [2]);
  assert.deepEqual(asked, [[1], [2]]);
});

Deno.test("a mutant survives only a whole run", async () => {
  assert.equal((await runNarrowed([2], (cases) => ({ status: cases ? "pass" : "fail" }))).status, "fail");
  assert.equal((await runNarrowed([2], (cases) => ({ status: cases ? "fail" : "pass" }))).status, "fail");
});
