import assert from "node:assert/strict";
import { moved, SUBTASK_MOVES, TASK_MOVES } from "../../../src/generate/task/states.ts";

Deno.test("status transitions are enforced: pending, in_progress, then completed, failed or stuck only", () => {
  const all = Object.keys(SUBTASK_MOVES);
  const allowed = all.flatMap((from) =>
    all.flatMap((to) => {
      try {
        return `${from} ${moved(SUBTASK_MOVES, from, to)}`;
      } catch {
        return [];
      }
    })
  );
  assert.deepEqual(allowed, [
    "pending in_progress",
    "in_progress completed",
    "in_progress failed",
    "in_progress stuck",
  ]);
  assert.throws(() => moved(TASK_MOVES, "failed", "done"), /Cannot go from "failed" to "done"/);
});
