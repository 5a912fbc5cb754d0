import assert from "node:assert/strict";
import { runQueue } from "../../src/execution/queue.ts";
import { fc, holds } from "../property.ts";

const tick = () => new Promise((resolve) => setTimeout(resolve));
const result = (test, outcome) => ({ test, outcome, durationMs: 0, cases: [], output: "" });

async function run(tests, plan, options = {}) {
  const results = [];
  const onResult = ({ test, outcome }) => results.push(`${outcome} ${test}`);
  const defaults = {
    workers: 1,
    timeoutSeconds: 600,
    keepGoing: false,
    signal: new AbortController().signal,
    onStart() {},
  };
  await runQueue(tests, plan, { ...defaults, onResult, ...options });
  return results;
}

/** A batch for each test, whose name says how it ends. */
const byName = (tests) =>
  tests.map((test) => ({
    tests: [test],
    async run({ signal, started, finished }) {
      started(test);
      await (test === "hangs" ? new Promise((resolve) => signal.addEventListener("abort", resolve)) : tick());
      if (test === "throws") throw new Error("broken");
      finished(result(test, test === "fails" ? "fail" : "pass"));
      return "";
    },
  }));

Deno.test("every test runs once, within the workers, and sharers of a resource never overlap", async () => {
  const shape = fc.record({ workers: fc.integer({ min: 1, max: 4 }), resource: fc.constantFrom(undefined, "x", "y") });
  await holds(
    fc.asyncProperty(fc.array(shape, { maxLength: 6 }), fc.integer({ min: 1, max: 3 }), async (shapes, workers) => {
      const running = new Set();
      const batches = shapes.map((shape, index) => ({
        ...shape,
        tests: [String(index)],
        async run({ finished }) {
          assert.ok(!shape.resource || ![...running].some(({ resource }) => resource === shape.resource));
          running.add(this);
          assert.ok([...running].reduce((sum, batch) => sum + Math.min(batch.workers, workers), 0) <= workers);
          await tick();
          running.delete(this);
          finished(result(String(index), "pass"));
          return "";
        },
      }));
      assert.deepEqual((await run([], () => batches, { workers })).sort(), shapes.map((_, index) => `pass ${index}`));
    }),
  );
});

Deno.test("after a failure nothing new starts and what runs is stopped, unless asked to keep going", async () => {
  const starts = [];
  const onStart = (test) => starts.push(test);
  assert.deepEqual(await run(["hangs", "fails", "later"], byName, { workers: 2, onStart }), ["fail fails"]);
  assert.deepEqual(starts, ["hangs", "fails"]);
  assert.deepEqual(await run(["fails", "later"], byName, { keepGoing: true }), ["fail fails", "pass later"]);
});

Deno.test("what a crashed batch never reached is planned again", async () => {
  const plan = (tests) =>
    tests.length === 1 ? byName(tests) : [{ tests, run: ({ started }) => Promise.resolve(started(tests[0])) }];
  assert.deepEqual(await run(["a", "b"], plan, { keepGoing: true }), ["error a", "pass b"]);
  assert.deepEqual(await run(["a", "b"], plan), ["error a"]);
});

Deno.test("a runner's error or an interrupt ends the run, once all batches have ended", async () => {
  await assert.rejects(run(["hangs", "throws"], byName, { workers: 2, keepGoing: true }), /broken/);
  await assert.rejects(run(["hangs"], byName, { signal: AbortSignal.timeout(1) }), { name: "TimeoutError" });
});

Deno.test("a failed or timed-out test is run again, and only its last result counts", async () => {
  const scripts = { flaky: ["fail", "hang", "pass"], broken: ["fail", "fail", "fail"], good: ["pass"] };
  const plan = (tests) =>
    tests.map((test) => ({
      tests: [test],
      async run({ signal, started, finished }) {
        const outcome = scripts[test].shift();
        started(test);
        if (outcome === "hang") await new Promise((resolve) => signal.addEventListener("abort", resolve));
        else finished(result(test, outcome));
        return "";
      },
    }));
  const events = [];
  await run(Object.keys(scripts), plan, {
    retries: 2,
    timeoutSeconds: 0.01,
    onRetry: ({ test, outcome }) => events.push(`retry ${test} ${outcome}`),
    onResult: ({ test, outcome, attempts, flaky = false }) => events.push(`${outcome} ${test} ${attempts} ${flaky}`),
  });
  assert.deepEqual(events, [
    ...["retry flaky fail", "retry broken fail", "pass good 1 false", "retry flaky error", "retry broken fail"],
    ...["pass flaky 3 true", "fail broken 3 false"],
  ]);
});

Deno.test("a tolerated test's failure or timeout stops nothing", async () => {
  const options = { timeoutSeconds: 0.01, isTolerated: (test) => test === "hangs" };
  const quick = (test) => ({ tests: [test], run: ({ finished }) => Promise.resolve(finished(result(test, "pass"))) });
  assert.deepEqual(await run([], () => [...byName(["hangs"]), quick("a")], options), ["error hangs", "pass a"]);
  assert.deepEqual(await run(["fails", "a"], byName, { isTolerated: () => true }), ["fail fails", "pass a"]);
});

Deno.test("tests that share a resource never overlap, though their runner would run all at once", async () => {
  const running = new Set();
  const plan = (tests, workers) => [{
    tests,
    workers,
    async run({ finished }) {
      for (const test of tests) running.add(test);
      assert.ok([...running].filter((test) => test.startsWith("db")).length <= 1);
      await tick();
      for (const test of tests) running.delete(test), finished(result(test, "pass"));
      return "";
    },
  }];
  const resourcesOf = (test) => test.startsWith("db") ? ["db"] : [];
  const results = await run(["db1", "a", "db2", "b"], plan, { workers: 3, resourcesOf });
  assert.deepEqual(results.sort(), ["pass a", "pass b", "pass db1", "pass db2"]);
});
