import assert from "node:assert/strict";
import { FORCED_MESSAGE } from "../../../src/runners/warm/method.ts";
import { Judge } from "../../../src/vet/mutation/judge.ts";

/** Judges named mutants by a scripted method. `state` is what a reset clears, and "" names the run without a mutant. */
async function judged(names, script, options = {}) {
  const { seesCases = true, body = [1, 1], forced = "broken", forcedMs = 0, output = FORCED_MESSAGE } = options;
  const outcomes = {};
  const open = () => {
    const state = {};
    const run = (fault, seconds) => {
      const told = fault?.isForced && !fault.mutant
        ? { status: forced, output, durationMs: forcedMs }
        : script(fault?.mutant.name ?? "", { state, seconds, isForced: fault?.isForced });
      return { output: "", durationMs: 0, ...typeof told === "string" ? { status: told } : told };
    };
    return { seesCases, run, [Symbol.asyncDispose]() {} };
  };
  const onOutcome = ({ name }, status) => outcomes[name] = status;
  await using judge = new Judge({ open, timeoutSeconds: 9, isDone: () => false, onOutcome });
  await judge.judge(names.map((name) => ({ name, source: "a.js", body })));
  return judge.unproven.size > 0 ? "unproven" : outcomes;
}

Deno.test("only a failure in a case is a kill", async () => {
  const script = (name) => name === "slow" ? { status: "fail", output: "Test timed out in 5000ms." } : name || "pass";
  assert.deepEqual(await judged(["pass", "fail", "broken", "late", "endless", "slow"], script), {
    ...{ pass: "survived", fail: "killed", broken: "invalid", late: "timedOut", endless: "timedOut", slow: "timedOut" },
  });
});

Deno.test("without cases to go by, at load time, or if a case loads the source, a kill must reach the forced failure", async () => {
  const script = (name, { isForced }) =>
    name ? { status: "fail", output: isForced && name === "loads" ? FORCED_MESSAGE : "" } : "pass";
  for (const options of [{ seesCases: false }, { body: null }, { forced: "fail" }]) {
    assert.deepEqual(await judged(["loads", "crashes"], script, options), { loads: "killed", crashes: "invalid" });
  }
});

Deno.test("what one mutant leaves behind kills no other", async () => {
  const lasting = (name, { state }) => (state.isDirty ||= name === "dirty", state.isDirty ? "fail" : "pass");
  const cleared = (name, { state }) => {
    const status = state.isDirty || name === "dirty" ? "fail" : "pass";
    return state.isDirty = name === "dirty", status;
  };
  for (const script of [lasting, cleared]) {
    assert.deepEqual(await judged(["a", "dirty", "b"], script), { a: "survived", dirty: "killed", b: "survived" });
  }
});

Deno.test("a test that stops passing for good gives no more outcomes", async () => {
  let isDown = false;
  assert.deepEqual(await judged(["drops", "b"], (name) => (isDown ||= name === "drops", isDown ? "fail" : "pass")), {});
});

Deno.test("a mutant that was late while the machine was busy is tried again with more time", async () => {
  let neededMs = 100;
  const script = (name, { seconds }) => {
    if (name) neededMs = 8000;
    return { status: !name ? "pass" : seconds * 1000 < neededMs ? "late" : "fail", durationMs: neededMs };
  };
  assert.deepEqual(await judged(["a"], script), { a: "killed" });
});

Deno.test("the limit allows for the compiling that a forced failure showed", async () => {
  const script = (name, { seconds }) => ({ status: !name ? "pass" : seconds < 60 ? "late" : "fail", durationMs: 100 });
  assert.deepEqual(await judged(["a"], script), { a: "timedOut" });
  assert.deepEqual(await judged(["a"], script, { forcedMs: 30_000 }), { a: "killed" });
});

Deno.test("a forced failure that passes leaves its source unproven", async () => {
  assert.equal(await judged(["a"], () => "pass", { forced: "pass" }), "unproven");
});

Deno.test("a command that hides its output gets no kill for code that runs at load time", async () => {
  const script = (name) => name || "pass";
  assert.deepEqual(await judged(["fail"], script, { seesCases: false, output: "" }), { fail: "killed" });
  assert.deepEqual(await judged(["fail"], script, { seesCases: false, output: "", body: null }), { fail: "invalid" });
});

Deno.test("PHPUnit's limit of time is no kill", async () => {
  const script = (name) => name ? { status: "fail", output: "This test was aborted after 1 second" } : "pass";
  assert.deepEqual(await judged(["a"], script), { a: "timedOut" });
});
