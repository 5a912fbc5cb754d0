import assert from "node:assert/strict";
import { isTaskId, workspaceOf } from "../../src/generate/workspace.ts";

Deno.test("a workspace lies beneath .parity/, and no id leads out of it", () => {
  assert.equal(workspaceOf("/p", "042-tax").log(2, "model"), "/p/.parity/tasks/042-tax/logs/run_2/model.log");
  assert.ok(isTaskId("042-tax_v1.2"));
  assert.deepEqual(["", ".", "..", "a/b", "-a", "a\n", "a b", "a".repeat(101)].filter(isTaskId), []);
});
