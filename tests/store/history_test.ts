import assert from "node:assert/strict";
import { KEPT_RESULTS, KEPT_RUNS, readHistory, readStandings, usualTimeOf } from "../../src/store/history.ts";
import { ingestRun } from "../../src/store/ingest.ts";
import { emptyStore } from "./kit.ts";

/** Each result is a status, then its inputs if they are known, then `!` if another tool reported it. */
function after(p, ...results) {
  p.store.write(() => {
    for (const result of results) {
      const [, status, inputs, reported] = /(\w+) ?(\w+)?(!)?/.exec(result);
      const durationMs = status === "pass" ? 10 : 30;
      const one = { test: "t", status, durationMs, inputs, suite: reported ? undefined : "s" };
      ingestRun(p.store, { runId: crypto.randomUUID(), environment: "e", results: [one] });
    }
  });
  return { ...readHistory(p.store).tests[0], ...readStandings(p.store).get("t") };
}

Deno.test("TIA-RUN-004 history has each test's runs, failure rate and timing", () => {
  using p = emptyStore();
  const { runs, failures, failureRate, meanMs, flaky, hasFailed, results } = after(p, "pass", "pass", "error", "pass");
  assert.deepEqual([runs, failures, failureRate, meanMs, flaky, hasFailed], [4, 1, 0.25, 15, false, false]);
  assert.equal(usualTimeOf(["t", "new"], readStandings(p.store)), 15);
  assert.deepEqual(results[2], { status: "error", durationMs: 30 });
});

Deno.test("only different outcomes on the same inputs are flaky, and selection forgets that in time", () => {
  using p = emptyStore();
  assert.equal(after(p, "pass a", "fail b", "skip b", "pass c").flaky, false);
  assert.equal(after(p, "pass b").isFlaky, true);
  const { flaky, isFlaky, failedRecently } = after(p, ...Array(10).fill("pass b"));
  assert.deepEqual([flaky, isFlaky, failedRecently], [true, false, false]);
});

Deno.test("only a pass of Parity's own clears a failure", () => {
  using p = emptyStore();
  assert.deepEqual(["fail!", "pass!", "pass"].map((result) => after(p, result).hasFailed), [true, true, false]);
});

Deno.test("only results of Parity's own end flakiness", () => {
  using p = emptyStore();
  assert.equal(after(p, "fail a", "pass a", ...Array(10).fill("pass!")).isFlaky, true);
  assert.equal(after(p, ...Array(9).fill("pass a")).isFlaky, false);
});

Deno.test("history is bounded", () => {
  using p = emptyStore();
  assert.equal(after(p, "fail", ...Array(KEPT_RUNS).fill("pass")).failures, 0);
  const { tests, runs } = readHistory(p.store);
  assert.deepEqual([tests[0].runs, runs.length], [KEPT_RESULTS, KEPT_RUNS]);
});
