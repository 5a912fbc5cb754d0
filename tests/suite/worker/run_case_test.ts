import assert from "node:assert/strict";
import { Activity } from "../../../src/suite/worker/activity.ts";
import { Frames } from "../../../src/suite/worker/frames.ts";
import { runCase } from "../../../src/suite/worker/run_case.ts";

async function trace(body, { seconds = 60, before = [] } = {}) {
  using activity = new Activity(assert.fail);
  const calls = [];
  const note = (name) => () => void calls.push(name);
  const hooks = [{ before: [note("<"), ...before], after: [note(">")] }, { before: [note("(")], after: [note(")")] }];
  const setting = { seconds, activity, frames: new Frames("/"), onAbandon: note("!") };
  const { status, error } = await runCase({ body, hooks }, { test: { timeout: seconds } }, setting);
  return [calls.join(""), status, error?.name].join(" ").trim();
}

Deno.test("hooks nest around the body, and those after it run whatever happens", async () => {
  assert.equal(await trace(() => {}), "<()> pass");
  assert.equal(await trace(() => assert.fail()), "<()> fail AssertionError");
  assert.equal(await trace(assert.fail, { before: [() => JSON.parse("")] }), "<)> error SyntaxError");
  assert.equal(await trace(() => void Promise.reject(new RangeError())), "<()> error RangeError");
  assert.equal(await trace(() => new Promise(() => {}), { seconds: 0.001 }), "<(!)> error TimeoutError");
});

Deno.test("a body that outlasts its limit without ever yielding has timed out too", async () => {
  const block = () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
  assert.equal(await trace(block, { seconds: 0.001 }), "<()> error TimeoutError");
});
