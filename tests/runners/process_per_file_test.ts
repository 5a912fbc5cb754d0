import assert from "node:assert/strict";
import { runQueue } from "../../src/execution/queue.ts";
import { processPerFile } from "../../src/runners/process_per_file.ts";
import { project } from "../project.ts";

const PASSED = [{ name: "a", outcome: "pass" }];

/** Runs one file whose process ends as given. */
async function turn(exit, cases, steps) {
  using scratch = project();
  let isMeasured = false, result;
  const plan = processPerFile({ scratch: scratch.root }, {
    run: () => Promise.resolve({ stdout: "", stderr: "", ...exit }),
    cases: () => cases,
    measure: () => void (isMeasured = true),
    ...steps,
  });
  const { signal } = new AbortController();
  await runQueue(["a"], plan, { workers: 1, timeoutSeconds: 60, signal, onStart() {}, onResult: (r) => result = r });
  assert.deepEqual(scratch.list(), []);
  return [result.outcome, result.output, isMeasured];
}

Deno.test("a file that succeeds is measured, even if it ran no case", async () => {
  assert.deepEqual(await turn({ code: 0, stdout: "ok" }, PASSED), ["pass", "", true]);
  assert.deepEqual(await turn({ code: 0 }, []), ["skip", "", true]);
});

Deno.test("either an exit code or a failed case fails a file", async () => {
  assert.deepEqual(await turn({ code: 3 }, PASSED), ["fail", "Exit code 3", false]);
  const failed = [{ name: "a", outcome: "fail" }];
  assert.deepEqual(await turn({ code: 0, stdout: "no" }, failed, { advice: () => "Try." }), [
    "fail",
    "no\n\nTry.",
    false,
  ]);
});

Deno.test("a process that exits with 0 before it reports is an error", async () => {
  const expected = ["error", "The process exited before its tests had finished.", false];
  assert.deepEqual(await turn({ code: 0 }, undefined), expected);
});

Deno.test("a process that fails before it reports is a failure, unless its framework reports every failure", async () => {
  assert.equal((await turn({ code: 1 }, undefined))[0], "fail");
  assert.equal((await turn({ code: 1 }, undefined, { reportsEveryFailure: true }))[0], "error");
});

Deno.test("serial files share a resource", () => {
  const resources = (isSerial) => processPerFile({ scratch: "/s" }, { isSerial })(["a", "b"]).map((b) => b.resource);
  assert.deepEqual([resources(true), resources(false)], [["/s", "/s"], [undefined, undefined]]);
});

Deno.test("a file that has its result is still measured or observed after the run has been stopped", async () => {
  for (const [code, step] of [[0, "measure"], [1, "observeFailure"]]) {
    using scratch = project();
    const stop = new AbortController(), seen = [];
    const [batch] = processPerFile({ scratch: scratch.root }, {
      run: () => Promise.resolve({ code, stdout: "", stderr: "" }),
      cases: () => PASSED,
      [step]: ({ test, signal }) => void seen.push(test, signal.aborted),
    })(["a"]);
    await batch.run({ signal: stop.signal, started() {}, finished: () => stop.abort() });
    assert.deepEqual(seen, ["a", false]);
  }
});
