import assert from "node:assert/strict";
import { Journal } from "../../../src/generate/task/journal.ts";
import { readTask } from "../../../src/generate/tasks.ts";
import { project } from "../../project.ts";
import { candidate, subtask } from "../kit.ts";

const IDENTITY = { id: "a", specId: null, branch: "work", baseRef: null, lanes: ["functional"] };
const open = (p) => Journal.open(p.root, IDENTITY, (text) => text.replaceAll("KEY", "…"));

Deno.test("the plan round-trips through JSON, moves are enforced, and logs hold neither keys nor escapes", async () => {
  using p = project();
  using journal = await open(p);
  const subtasks = [subtask(), subtask({ id: "mutation-1", lane: "mutation" })].map((one) => journal.putSubtask(one));
  for (const id of ["mutation-1.1", "functional-1.1"]) journal.putCandidate(candidate({ id, output: "KEY" }));
  journal.reach("evaluating");
  journal.reach("generating");
  const task = readTask(p.root, "a");
  assert.deepEqual([task.subtasks, task.phase], [subtasks, "evaluating"]);
  assert.deepEqual(task.candidates.map(({ id, output }) => id + output), ["functional-1.1…", "mutation-1.1…"]);
  assert.throws(() => journal.putSubtask(subtask({ status: "completed" })), /Cannot go/);
  assert.throws(() => journal.setState("done"), /Cannot go/);

  for (const _ of [1, 2]) journal.notice("KEY\n\x1b[2J");
  journal.transcribe("reply", "\tKEY\n\x07");
  assert.match(p.read(".parity/tasks/a/logs/run_1/task.log"), /^\S+ …\\u000a\\u001b\[2J\n$/);
  assert.equal(p.read(".parity/tasks/a/logs/run_1/model.log"), "===== reply =====\n\t…\n\\u0007\n\n");
});

Deno.test("a task has one run at a time, and the next keeps the results of the last", async () => {
  using p = project();
  {
    using first = await open(p);
    first.putSubtask(subtask());
    first.setState("failed", { message: "No" });
    await assert.rejects(open(p), /The task "a" is still running/);
  }
  using second = await open(p);
  assert.deepEqual([second.status.run, readTask(p.root, "a").subtasks], [2, []]);
  assert.deepEqual(p.list(".parity/tasks/a/logs/run_1"), ["task.log", "test_plan.json"]);
});

Deno.test("a workspace behind a link is refused", async () => {
  using p = project({ ".parity/.gitignore": "*", "src/a": "" });
  Deno.symlinkSync("../src", p.path(".parity/tasks"));
  await assert.rejects(open(p), /Refusing symlink/);
  assert.deepEqual(p.list("src"), ["a"]);
});
