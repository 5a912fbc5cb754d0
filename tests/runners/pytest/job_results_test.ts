import assert from "node:assert/strict";
import { readLog, resultOf } from "../../../src/runners/pytest/job_results.ts";
import { project } from "../../project.ts";

const PASSED = [{ name: "test_it", outcome: "pass" }];
const verdict = (code, session) => {
  const { outcome, output } = resultOf({ test: "t.py", durationMs: 1, code, session, output: () => "log" });
  return [outcome, output];
};

Deno.test("pytest's exit code decides, and a file without cases is a skip", () => {
  assert.deepEqual(verdict(0, { code: 0, cases: PASSED }), ["pass", ""]);
  assert.deepEqual(verdict(5, { code: 5, cases: [] }), ["skip", ""]);
  assert.deepEqual(verdict(1, { code: 1, cases: PASSED }), ["fail", "log"]);
});

Deno.test("a process that does not end as pytest did is an error", () => {
  assert.deepEqual(verdict(0), ["error", "log\nPython exited with code 0 before pytest had finished."]);
  assert.match(verdict(139, { code: 0, cases: PASSED }).join(), /^error,log\n.*139 after/);
});

Deno.test("only the end of a long log is read", () => {
  using p = project({ short: "said\n", long: "x".repeat(256 * 1024) + "end" });
  assert.equal(readLog(p.path("missing")), "");
  assert.equal(readLog(p.path("short")), "said");
  assert.match(readLog(p.path("long")), /^\[3 earlier bytes left out\]\nx+end$/);
});
