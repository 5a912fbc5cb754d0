import assert from "node:assert/strict";
import { createTask } from "../../../src/generate/generate.ts";
import { cart } from "../../generate/kit.ts";
import { serve } from "../client.ts";

Deno.test("task_status returns the expected schema, and an unknown task_id is an error", async () => {
  using p = cart();
  await using server = await serve(p);
  using task = await createTask({ config: p.config, id: "tax" });
  const { created_at, started_at, updated_at, ...status } = await server.call("task_status", { task_id: "tax" });
  assert.deepEqual(status, {
    ...{ task_id: "tax", project_id: ".", status: "pending", phase: "snapshot", spec_id: null, spec_dir: task.folder },
    ...{ branch: null, base_ref: null, rerun_count: 0 },
    lane_progress: { functional: { pending: 0, in_progress: 0, completed: 0, failed: 0, stuck: 0 } },
  });
  for (const time of [created_at, started_at, updated_at]) assert.equal(new Date(time).toISOString(), time);
  for (const task_id of ["none", "../tasks/tax", task.folder, "tax/", ""]) {
    for (const name of ["task_status", "report_get"]) await server.refusal("unknown_task", name, { task_id });
  }
  assert.match((await server.refusal("no_report", "report_get", { task_id: "tax" })).next_step, /^Wait/);
  task[Symbol.dispose]();
  assert.match((await server.refusal("no_report", "report_get", { task_id: "tax" })).next_step, /task_rerun/);
});

Deno.test("tasks are listed and found across projects, and a report comes as it was written", async () => {
  using here = cart();
  using other = cart({}, { settings: { provider: "none" } });
  await using server = await serve(here);
  await server.call("project_create", { id: "other", root_path: other.root });
  await other.generate({ id: "tax" });
  const { status, failure } = await server.call("task_status", { task_id: "tax" });
  assert.deepEqual([status, /generate\.provider/.test(failure.message)], ["failed", true]);
  for (const format of ["md", "json"]) {
    const { task_id, path, body } = await server.call("report_get", { task_id: "tax", format });
    assert.deepEqual([task_id, path], ["tax", other.path(`.parity/tasks/tax/report.${format}`)]);
    assert.equal(body, Deno.readTextFileSync(path));
  }

  using _twin = await createTask({ config: here.config, id: "tax" });
  assert.match((await server.refusal("ambiguous_task", "task_status", { task_id: "tax" })).next_step, /"other", "\."/);
  assert.equal((await server.call("task_status", { task_id: "tax", project_id: "." })).status, "pending");
  const listed = async (input) => (await server.call("task_list", input)).tasks.map(({ project_id }) => project_id);
  assert.deepEqual(await listed({}), [".", "other"]);
  assert.deepEqual([await listed({ status: "failed" }), await listed({ project_id: "." })], [["other"], ["."]]);
  const { count, total, next_cursor: cursor } = await server.call("task_list", { limit: 1 });
  assert.deepEqual([count, total, await listed({ cursor })], [1, 2, ["other"]]);
});
