import assert from "node:assert/strict";
import { Activity } from "../../../src/suite/worker/activity.ts";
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
  assert.deepEqual(seen, ["own now of a", "stray promise of a", "stray timer of a"]);
});

Deno.test("a process that would end with nothing to do is kept for the callback, once", async () => {
  using activity = new Activity(assert.fail);
  const mayEnd = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
  await new Promise((resolve) => (activity.whenIdle(resolve), assert.deepEqual([mayEnd(), mayEnd()], [false, true])));
});
