import assert from "node:assert/strict";
import { laneResult, triage } from "../../../src/generate/triage/triage.ts";
import { candidate, subtask } from "../kit.ts";

const ids = (candidates) => candidates.map(({ id }) => id);

Deno.test("dedup: byte-identical tests, and those that differ in whitespace or comments, give one accepted file", async () => {
  const texts = ["f(1);", "f(1);", "// Again\nf( 1 );\n"];
  const { kept, rejected } = await triage(texts.map((text, index) => candidate({ id: `a-${index}.1`, text })));
  assert.deepEqual([ids(kept), rejected.map(({ duplicateOf }) => duplicateOf)], [["a-0.1"], ["a-0.1", "a-0.1"]]);
});

Deno.test("rank: by coverage delta, with the flagged at the bottom; lines and mutants count once", async () => {
  const mutants = [{ id: "m", status: "killed" }, { id: "n", status: "survived" }];
  const sorted = await triage([
    candidate({ id: "a.1", verdict: "reject", isHallucinated: true }),
    candidate({ id: "a.2", verdict: "flag", coverageDeltaPct: 90, lint: [{}] }),
    candidate({ id: "b.1", coverageDeltaPct: 10, mutants }),
    candidate({ id: "c.1", coverageDeltaPct: 50, addedLines: [5, 6], mutants }),
    candidate({ id: "d.1", verdict: "reject", stability: "failing", isHallucinated: true }),
    candidate({ id: "e.1", verdict: null }),
  ]);
  assert.deepEqual([ids(sorted.kept), sorted.possible_defects], [["c.1", "b.1", "a.2"], ["d.1"]]);
  assert.deepEqual(laneResult("functional", sorted, [subtask({ id: "a", replans: 1 })], 8), {
    ...{ tests_generated: 6, tests_accepted: 2, tests_flagged: 1, tests_rejected: 3, coverage_delta_pct: 25 },
    ...{ flake_warnings: 1, hallucination_replans: 1, mutate_probe_killed: 1 },
  });
});
