import assert from "node:assert/strict";
import { createTask } from "../../../src/generate/generate.ts";
import { cart } from "../../generate/kit.ts";
import { project } from "../../project.ts";
import { serve } from "../client.ts";

const files = { "specs/tax.md": "Twice doubles." };

function assertUntouched(p, server) {
  assert.deepEqual([p.list().includes(".parity"), p.model.calls(), server.state.list()], [false, [], []]);
}

Deno.test("task_create_and_run with confirm=false returns a preview without enqueuing", async () => {
  using p = cart({}, { files });
  await using server = await serve(p);
  const { preview, task_id, spec_path, sources, lanes, provider, portal_url } = await server.call(
    "task_create_and_run",
    { spec_id: "tax" },
  );
  assert.deepEqual(
    [preview, task_id, spec_path, sources, lanes, provider, portal_url],
    [true, "tax", p.path("specs/tax.md"), ["src/cart.js"], ["functional"], "command", undefined],
  );
  assert.equal((await server.call("task_create_and_run", { confirm: false })).spec_path, null);
  assertUntouched(p, server);
});

Deno.test("task_create_and_run with an unknown project_id returns a structured error, with no side effects", async () => {
  using p = cart({}, { files });
  using outside = project({ "private.md": "secret" });
  Deno.symlinkSync(outside.path("private.md"), p.path("specs/linked.md"));
  await using server = await serve(p);
  const refusals = [
    ["unknown_project", { project_id: "none" }],
    ["unknown_project", { project_id: p.root }],
    ["invalid_arguments", { spec_id: "../tax" }],
    ["spec_not_found", { spec_id: "none" }],
    ["spec_not_found", { spec_id: "linked" }],
    ["spec_not_found", { spec_path: outside.path("private.md") }],
    ["lane_unavailable", { lanes: ["fuzz"] }],
    ["refused", { paths: ["none"] }],
  ];
  for (const [code, input] of refusals) await server.refusal(code, "task_create_and_run", { ...input, confirm: true });
  assertUntouched(p, server);
});

Deno.test("task_rerun refuses the lanes that are not implemented, an unknown task and one that is running", async () => {
  using p = cart();
  await using server = await serve(p);
  using _task = await createTask({ config: p.config, id: "tax" });
  for (const lane of ["sast", "dast", "fuzz"]) {
    const { message } = await server.refusal("lane_unavailable", "task_rerun", { task_id: "tax", lane });
    assert.equal(message, `The lane "${lane}" is not implemented`);
  }
  await server.refusal("unknown_task", "task_rerun", { task_id: "none" });
  await server.refusal("task_active", "task_rerun", { task_id: "tax", lane: "mutation" });
});
