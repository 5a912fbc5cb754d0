import assert from "node:assert/strict";
import { createTask, previewTask, rerunTask } from "../../src/generate/generate.ts";
import { readTask } from "../../src/generate/tasks.ts";
import { cart } from "./kit.ts";

Deno.test("a preview and a bad option have no side effects, and a missing spec fails the task before any model call", async () => {
  using p = cart({}, { files: { "tax.md": "Doubles." } });
  const { config } = p;
  const { id, sources, lanes, provider } = await previewTask({ config, spec: "tax.md" });
  assert.deepEqual([id, sources, lanes, provider], ["tax", ["src/cart.js"], ["functional"], "command"]);
  await assert.rejects(previewTask({ config, spec: "gone.md" }), /it does not exist/);
  await assert.rejects(createTask({ config, lanes: ["sast"] }), /not implemented/);
  await assert.rejects(rerunTask({ config, id: "tax" }), /There is no task/);
  assert.ok(!p.list().includes(".parity"));

  await assert.rejects(p.generate({ spec: "gone.md" }), /Cannot read the spec at .*gone\.md: it does not exist/);
  assert.deepEqual([readTask(p.root, "gone").report.status, p.model.calls()], ["failed", []]);
  await assert.rejects(rerunTask({ config, id: "gone" }), /There is no snapshot/);
  (await createTask({ config, id: "idle" }))[Symbol.dispose]();
  assert.equal(readTask(p.root, "idle").failure.message, "The task was never run");
});

Deno.test("a rerun rebuilds the tests from the same snapshot, and keeps logs/run_1 and logs/run_2", async () => {
  using p = cart({}, { files: { "tax.md": "Doubles." } });
  const before = p.list();
  using pending = await createTask({ config: p.config, spec: "tax.md" });
  assert.equal(readTask(p.root, pending.id).state, "pending");
  await pending.run();
  await assert.rejects(pending.run(), /twice/);
  const layout = [
    "context",
    "findings",
    "logs",
    "report.json",
    "report.md",
    "status.json",
    "task.md",
    "test_plan.json",
    "tests",
  ];
  assert.deepEqual([p.list(".parity/tasks/tax"), p.list()], [layout, [".parity", ...before]]);

  p.write({ "tax.md": "Triples." });
  await assert.rejects(rerunTask({ config: p.config, id: "tax", lanes: ["fuzz"] }), /not implemented/);
  const task = await (await rerunTask({ config: p.config, id: "tax" })).run();
  assert.deepEqual([task.run, task.report.kept.length, task.logs.map(({ run }) => run)], [2, 1, [1, 1, 2, 2]]);
  assert.match(p.model.prompt("planner.2"), /Doubles/);
  assert.equal(p.json(".parity/tasks/tax/logs/run_1/report.json").status, "done");
});
