import assert from "node:assert/strict";
import { Journal } from "../../src/generate/task/journal.ts";
import { findTask, listTasks, readReport, readTask } from "../../src/generate/tasks.ts";
import { project } from "../project.ts";
import { candidate, subtask } from "./kit.ts";

const open = (p, id) => Journal.open(p.root, { id, specId: null, branch: null, baseRef: null, lanes: [] }, String);

Deno.test("a task reads as running only while its lock is held", async () => {
  using p = project();
  {
    using journal = await open(p, "a");
    assert.equal(findTask(p.root, "a").state, "pending");
    journal.setState("running");
    journal.putSubtask(subtask({ status: "in_progress" }));
    journal.putCandidate(candidate());
    const { state, laneProgress, candidates, report, logs } = readTask(p.root, "a");
    assert.deepEqual([state, candidates, report], ["running", [candidate()], null]);
    assert.deepEqual(laneProgress.map(({ isAvailable }) => isAvailable), [true, true, false, false, false]);
    assert.equal(laneProgress[0].subtasks.in_progress, 1);
    assert.deepEqual(logs, [{ run: 1, name: "task", path: p.path(".parity/tasks/a/logs/run_1/task.log") }]);
  }
  const { state, failure, subtasks } = readTask(p.root, "a");
  assert.deepEqual([state, subtasks[0].status], ["failed", "failed"]);
  assert.match(failure.message, /process ended/);
});

Deno.test("tasks are listed latest first, and what is damaged, unknown or outside is no task", () => {
  const status = (id, startedAt) => ({ id, startedAt, state: "done", run: 1 });
  using p = project({
    ".parity/tasks/old/status.json": status("old", "2026-01-01"),
    ".parity/tasks/old/report.md": "# Report",
    ".parity/tasks/new/status.json": status("new", "2026-02-01"),
    ".parity/tasks/cut/status.json": "{",
    ".parity/tasks/stray": "",
    ".parity/status.json": status("..", "2026-03-01"),
    ".parity/report.md": "outside",
  });
  assert.deepEqual(listTasks(p.root).map(({ id }) => id), ["new", "old"]);
  assert.throws(() => readTask(p.root, ".."), /There is no task "\.\."/);
  assert.deepEqual(["old", "new", ".."].map((id) => readReport(p.root, id, "md")?.body), [
    "# Report",
    undefined,
    undefined,
  ]);
});
