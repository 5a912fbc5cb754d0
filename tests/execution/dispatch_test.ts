import assert from "node:assert/strict";
import { dispatch } from "../../src/execution/dispatch.ts";
import { launchScope } from "../../src/execution/launch_scope.ts";
import { Manifest } from "../../src/execution/manifest.ts";

const { signal } = new AbortController();

Deno.test("running jobs have distinct worker ids, and a job that is left unfinished is claimed again", async () => {
  using manifest = await Manifest.open();
  manifest.add([..."abcdefg"].map((name) => ({ name })));
  const [starts, ids] = [[], new Set()];
  const work = async ({ name }, worker) => {
    const id = launchScope().env.PARITY_WORKER_ID;
    assert.ok(id === String(worker) && /^[123]$/.test(id) && !ids.has(id));
    ids.add(id);
    const isFirst = starts.push(name) === 1;
    await new Promise((resolve) => setTimeout(resolve));
    ids.delete(id);
    if (!isFirst) manifest.finish(worker, "pass");
  };
  await dispatch(manifest, { workers: 3, signal, work });
  assert.equal(starts.join(""), "abcadefg");
});

Deno.test("a rejection stops the other jobs, and is thrown once they have ended", async () => {
  using manifest = await Manifest.open();
  manifest.add([..."abc"].map((name) => ({ name })));
  const ended = [];
  const work = async ({ name }, _worker, signal) => {
    if (name === "b") throw new Error("broken");
    await new Promise((resolve) => signal.addEventListener("abort", resolve));
    ended.push(name);
  };
  await assert.rejects(dispatch(manifest, { workers: 2, signal, work }), /broken/);
  assert.deepEqual(ended, ["a"]);
});
