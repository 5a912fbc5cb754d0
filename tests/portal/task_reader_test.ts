import assert from "node:assert/strict";
import { shownTask, shownTasks, taskLogPath } from "../../src/portal/task_reader.ts";
import { project } from "../project.ts";
import { MARKUP, taskFiles } from "./kit.ts";

Deno.test("a task is shown with its report, and without the paths of its files", () => {
  using p = project(taskFiles("cart"));
  const task = shownTask(p.root, "cart");
  assert.deepEqual([task.logs, task.report.markdown], [[{ run: 1, name: "task" }], `# ${MARKUP}`]);
  assert.ok(!JSON.stringify(task).includes(p.root));
});

Deno.test("no link is followed out of a task's folder", () => {
  using outside = project(taskFiles("cart", { branch: "secret" }));
  for (const name of ["", "status.json", "test_plan.json", "findings", "report.json", "report.md"]) {
    using p = project(taskFiles("cart"));
    const path = `.parity/tasks/cart/${name}`.replace(/\/$/, "");
    Deno.removeSync(p.path(path), { recursive: true });
    Deno.symlinkSync(outside.path(path), p.path(path));
    Deno.symlinkSync(outside.path(".parity/tasks/cart"), p.path(".parity/tasks/alias"));
    assert.throws(() => shownTask(p.root, "cart"), /Refusing symlink/);
    assert.doesNotMatch(JSON.stringify(shownTasks(p.root)), /secret/);
  }
});

Deno.test("a request can name only a log of a task", () => {
  const pathOf = (changes) =>
    taskLogPath("/shop", new URLSearchParams({ id: "cart", run: 2, name: "model", ...changes }));
  assert.equal(pathOf({}), "/shop/.parity/tasks/cart/logs/run_2/model.log");
  for (const changes of [{ id: ".." }, { id: "a/b" }, { run: "1/../.." }, { name: "../status" }]) {
    assert.throws(() => pathOf(changes), /There is no/);
  }
});
