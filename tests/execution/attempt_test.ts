import assert from "node:assert/strict";
import { attempt } from "../../src/execution/attempt.ts";

const passed = (test) => ({ test, outcome: "pass", durationMs: 0, cases: [], output: "" });
const untilStopped = (signal) => new Promise((resolve) => signal.addEventListener("abort", () => resolve("so far")));

async function attemptThree(run, options = {}) {
  const log = [];
  const left = await attempt({ tests: ["a", "b", "c"], run }, {
    timeoutSeconds: 1e9,
    signal: new AbortController().signal,
    onStart: (test) => log.push(`start ${test}`),
    onResult: ({ test, outcome, output, timedOutAfter = "" }) =>
      log.push(`${outcome} ${test} ${output} ${timedOutAfter}`.trim()),
    onTimeout: () => log.push("timeout"),
    ...options,
  });
  return { log, left };
}

Deno.test("a timeout is blamed on its own test, and the rest of the batch is left to run again", async () => {
  const outcome = await attemptThree(async ({ signal, started, finished }) => {
    started("a");
    finished(passed("a"));
    started("b");
    const output = await untilStopped(signal);
    finished({ ...passed("c"), outcome: "fail" });
    return output;
  }, { timeoutSeconds: 0.01 });
  assert.deepEqual(outcome, { log: ["start a", "pass a", "start b", "timeout", "error b so far 0.01"], left: ["c"] });
});

Deno.test("a crash is blamed on the running test or, with none, on all that are owed", async () => {
  assert.deepEqual(await attemptThree(({ started }) => (started("b"), Promise.resolve("crash"))), {
    log: ["start b", "error b crash"],
    left: ["a", "c"],
  });
  const repeating = ({ started, finished }) => {
    started("stranger");
    for (const test of ["a", "a", "stranger"]) finished(passed(test));
    return Promise.resolve("crash");
  };
  assert.deepEqual(await attemptThree(repeating), { log: ["pass a", "error b crash", "error c crash"], left: [] });
});

Deno.test("a batch that is stopped from outside blames nobody, and any other rejection is passed on", async () => {
  const stop = new AbortController();
  const stopped = ({ started }) => (started("a"), stop.abort(), Promise.reject(stop.signal.reason));
  assert.deepEqual(await attemptThree(stopped, { signal: stop.signal }), { log: ["start a"], left: [] });
  await assert.rejects(attemptThree(() => Promise.reject(new Error("broken"))), /broken/);
});
