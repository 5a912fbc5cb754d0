import assert from "node:assert/strict";
import { run } from "../../../src/suite/run.ts";
import { Activity } from "../../../src/suite/worker/activity.ts";
import { suite } from "../suites.ts";
import { eventually } from "../../processes.ts";

Deno.test("an uncaught error goes to the work that caused it, even while other work runs", async () => {
  const seen = [];
  using activity = new Activity((thrown, { file }) => seen.push(`stray ${thrown.message} of ${file}`));
  const watch = (file, work) =>
    activity.watch({ file }, (thrown) => seen.push(`own ${thrown.message} of ${file}`), work);
  const gate = Promise.withResolvers();
  await watch("a", () => {
    Promise.reject(new Error("now"));
    gate.promise.then(() => (setTimeout(() => assert.fail("timer")), assert.fail("promise")));
  });
  await watch("b", () => (gate.resolve(), eventually(() => seen.length === 3, "both errors are seen")));
  assert.deepEqual(seen.sort(), ["own now of a", "stray promise of a", "stray timer of a"]);
});

Deno.test("a process that would end with nothing to do is kept for the callback, once", async () => {
  using activity = new Activity(assert.fail);
  const mayEnd = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
  await new Promise((resolve) => (activity.whenIdle(resolve), assert.deepEqual([mayEnd(), mayEnd()], [false, true])));
});

Deno.test("the fake timers of node:test neither stall a worker nor time a case out", async () => {
  using p = suite({
    "parity/a_test.ts": `import { mock } from "node:test";
      mock.timers.enable();
      test("skips a day", () => mock.timers.tick(86_400_000));
      test("rejects", () => void Promise.reject(new Error("unhandled")));`,
    "parity/b_test.ts": 'test("has real timers", () => new Promise((resolve) => setTimeout(resolve)));',
  });
  const { results } = await run({ config: p.config, workers: 1 });
  assert.deepEqual(results.map(({ status, error }) => error?.message ?? status), ["pass", "unhandled", "pass"]);
});
