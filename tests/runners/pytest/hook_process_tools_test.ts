import assert from "node:assert/strict";
import { findEnvironment } from "../../../src/runners/pytest/environment.ts";
import { writeHooks } from "../../../src/runners/pytest/hook_files.ts";
import { HookProcess } from "../../../src/runners/pytest/hook_process.ts";
import { small, testOf } from "./projects.ts";

Deno.test("the process that found the tests runs an order, and ends at its batch's signal or when closed", async () => {
  using p = small({ "tests/test_b.py": testOf("time.sleep(600)"), ".scratch/.keep": "" });
  const [root, scratch, signal] = [p.root, p.path(".scratch"), new AbortController().signal];
  const context = { root, cwd: root, scratch, cache: scratch, settings: { args: [] }, signal };
  const script = writeHooks(scratch);
  const installation = { context, environment: findEnvironment(context), script, sourceFolders: [p.path("app")] };
  const [first, unused] = [new HookProcess(installation), new HookProcess(installation)];
  const { promise, resolve } = Promise.withResolvers();
  const exit = first.discover(resolve);
  const { setup, files } = await promise;

  const stop = new AbortController();
  const order = { setup, lanes: [1], groups: [files.map((file, id) => ({ ...file, id }))] };
  const ended = [];
  const result = await first.run(order, stop.signal, ({ type, id }) => {
    if (type === "ended") ended.push(id), stop.abort();
  });
  assert.deepEqual(ended, [0]);
  assert.equal(result, await exit);
  assert.notEqual(result.code, 0);

  const waiting = unused.discover(() => {});
  await unused.close();
  assert.notEqual((await waiting).code, 0);
});
