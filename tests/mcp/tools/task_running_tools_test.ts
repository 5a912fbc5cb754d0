// The sandbox and `vet` are real. The model is a script, or a loopback server behind the real SDK.
import assert from "node:assert/strict";
import { findTask } from "../../../src/generate/tasks.ts";
import { listFiles } from "../../../src/system/files.ts";
import { cart, CHECKS_TWICE, fenced, plan } from "../../generate/kit.ts";
import { completion, scriptedServer } from "../../generate/models/scripted_server.ts";
import { eventually, isRunning, pidsOfTree, PROCESS_TREE } from "../../processes.ts";
import { ending, serve, spawnServer } from "../client.ts";

const files = { "specs/tax/spec.md": "Twice doubles." };

Deno.test("task_create_and_run makes a workspace and enqueues the task; task_rerun reuses its snapshot and keeps the logs", async () => {
  using p = cart({}, { files });
  await using server = await serve(p);
  const { task_id, portal_url, spec_dir } = await server.call("task_create_and_run", { spec_id: "tax", confirm: true });
  assert.deepEqual([task_id, spec_dir], ["tax", p.path(".parity/tasks/tax")]);
  assert.match(portal_url, /^http:\/\/127\.0\.0\.1:\d+\/\?token=\w+#task\?id=tax$/);
  assert.match(await (await fetch(portal_url)).text(), /^<!doctype html>/);
  const first = await ending(server, task_id);
  assert.deepEqual([first.status, first.lane_progress.functional.completed], ["done", 1], JSON.stringify(first));
  const layout = ["context/source.json", "status.json", "task.md", "test_plan.json", "report.md", "report.json"];
  assert.deepEqual(layout.filter((path) => !listFiles(spec_dir).includes(path)), []);
  assert.deepEqual(p.list("tests"), ["cart.test.js"]);
  const logOf = (run) => p.read(`.parity/tasks/tax/logs/run_${run}/model.log`);
  const firstLog = logOf(1);

  p.write({ "specs/tax/spec.md": "Something else." });
  assert.equal((await server.call("task_rerun", { task_id, write: true })).rerun_count, 1);
  const second = await ending(server, task_id);
  assert.deepEqual([second.status, second.rerun_count, logOf(1)], ["done", 1, firstLog]);
  assert.match(logOf(2), /Twice doubles/);
  assert.match(p.read(second.kept_tests[0]), /covers=twice/);
  assert.ok((await server.call("report_get", { task_id })).body.includes("cart"));
});

Deno.test("when the client leaves, the server ends, and its task fails with a report and no process left", async () => {
  using p = cart({ "planner.sh": PROCESS_TREE });
  await using server = await spawnServer(p);
  const { task_id } = await server.call("task_create_and_run", { confirm: true });
  const pids = await pidsOfTree(p.model);
  await server.client.close();
  await eventually(() => ![server.pid, ...pids].some(isRunning), "every process has ended");
  assert.equal(findTask(p.root, task_id).state, "failed");
  assert.match(p.read(`.parity/tasks/${task_id}/report.md`), /interrupted/);
});

Deno.test("a task runs through a provider's SDK, and the key that its server echoes reaches no file or answer", async () => {
  const key = `sk-${crypto.randomUUID()}`;
  const replies = [plan("src/cart.js::twice", "a"), `${key}\n${fenced(CHECKS_TWICE)}`, {
    relevance: "high",
    notes: key,
  }]
    .map((reply) => completion(typeof reply === "string" ? reply : JSON.stringify(reply)));
  await using model = scriptedServer(...replies, Response.json({ error: { message: `Bad ${key}` } }, { status: 401 }));
  using p = cart({}, { settings: { provider: "openai", model: "m", base_url: model.url } });
  await using server = await spawnServer(p, { OPENAI_API_KEY: key, OPENAI_LOG: "debug" });
  const { task_id, spec_dir } = await server.call("task_create_and_run", { confirm: true });
  assert.equal((await ending(server, task_id)).kept_tests.length, 1);
  await server.call("task_rerun", { task_id });
  assert.match((await ending(server, task_id)).failure.message, /answered 401: Bad \[redacted\]$/);

  assert.equal(model.requests[0].headers.get("authorization"), `Bearer ${key}`);
  const written = listFiles(spec_dir).map((path) => Deno.readTextFileSync(`${spec_dir}/${path}`));
  assert.ok(![...written, server.stderr(), JSON.stringify(model.requests)].join().includes(key));
  assert.deepEqual(server.errors, []);
});
