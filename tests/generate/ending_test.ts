import assert from "node:assert/strict";
import { endRun } from "../../src/generate/ending.ts";
import { ExecutorTimeout } from "../../src/generate/subtask.ts";
import { Journal } from "../../src/generate/task/journal.ts";
import { readTask } from "../../src/generate/tasks.ts";
import { ParityError } from "../../src/system/errors.ts";
import { candidate, cart, subtask } from "./kit.ts";

async function ended(p, errors, options) {
  using journal = await Journal.open(p.root, { id: "a", specId: null, lanes: ["functional"] }, String);
  journal.setState("running");
  journal.putSubtask(subtask());
  journal.putCandidate(candidate());
  await endRun(p.open(), journal, { errors, executableCount: 4 }, options);
  return readTask(p.root, "a");
}

Deno.test("equal runs give equal reports, and what was proven is delivered despite a failure", async () => {
  using p = cart();
  assert.deepEqual([(await ended(p, [], {})).state, (await ended(p, [], {})).phase], ["done", "finished"]);
  for (const name of ["report.md", "report.json"]) {
    assert.equal(p.read(`.parity/tasks/a/${name}`), p.read(`.parity/tasks/a/logs/run_1/${name}`));
  }
  assert.deepEqual((await ended(p, [], { write: true, signal: AbortSignal.abort() })).report.git.files_added, []);
  const { state, report } = await ended(p, [new ExecutorTimeout("Slow"), new ParityError("Dear")], { write: true });
  assert.deepEqual([state, report.notices, report.git.files_added], ["executor_timeout", ["Dear"], [candidate().path]]);
  p.write({ [candidate().path]: "Edited." });
  const again = await ended(p, [], { write: true });
  assert.deepEqual([again.state, again.report.kept.length], ["failed", 1]);
  assert.match(again.failure.message, /it exists/);
});

Deno.test("the report is stored before the delivery, so that a killed one can be finished", async () => {
  using p = cart();
  const options = {
    get write() {
      assert.equal(p.json(".parity/tasks/a/report.json").kept.length, 1);
      return true;
    },
  };
  assert.equal((await ended(p, [], options)).state, "done");
});
