import assert from "node:assert/strict";
import { holdTask } from "../../../src/generate/task/hold.ts";
import { workspaceOf } from "../../../src/generate/workspace.ts";
import { project } from "../../project.ts";

Deno.test("a task has one writer, who clears the files that a killed one had half written", async () => {
  const folder = ".parity/tasks/tax";
  using p = project({ [`${folder}/status.json`]: "", [`${folder}/status.json.tmp-0123456789ab`]: "" });
  {
    using _held = await holdTask(workspaceOf(p.root, "tax"), "tax");
    await assert.rejects(holdTask(workspaceOf(p.root, "tax"), "tax"), /The task "tax" is still running/);
  }
  assert.deepEqual(p.list(folder), ["status.json"]);
});
