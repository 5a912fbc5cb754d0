import assert from "node:assert/strict";
import { Printer } from "../../src/cli/printer.ts";
import { Progress } from "../../src/cli/progress.ts";
import { fakeTerminal } from "../cli.ts";
import { eventually } from "../processes.ts";

const result = (test, outcome, more = {}) => ({
  type: "result",
  result: { test, outcome, durationMs: 12, cases: [], output: "", ...more },
});

Deno.test("in CI each test has a plain line, and a summary closes the run", () => {
  const terminal = fakeTerminal();
  const events = [
    { type: "notice", message: "Taking the slow way." },
    { type: "plan", tests: ["a", "b", "c", "d"] },
    result("a", "pass", { cases: [{}, {}] }),
    result("b", "fail", { output: "why" }),
    result("c", "error", { timedOutAfter: 0.5 }),
    { type: "end" },
  ];
  events.forEach(new Progress(new Printer(terminal, {})).onEvent);
  assert.deepEqual(terminal.stderr.text.replace(/ in [\d.]+ m?s/, "").split("\n"), [
    "Taking the slow way.",
    "[1/4] pass a (2 cases, 12 ms)",
    "[2/4] fail b (12 ms)",
    "Failed running test [b]",
    "why",
    "[3/4] error c (12 ms)",
    "Timed out running test [c] after 0.5 seconds.",
    "4 tests (2 cases): 1 passed, 1 failed, 1 errored, 1 not finished",
    "",
  ]);
});

Deno.test("a terminal has one live line with what is done, running and left", async () => {
  const terminal = fakeTerminal({ columns: 200 });
  const { onEvent } = new Progress(new Printer(terminal, { ansi: false }));
  onEvent({ type: "plan", tests: Array(1000).fill("t") });
  for (const test of ["a", "b"]) onEvent({ type: "start", test });
  await eventually(() => terminal.stderr.text.endsWith("0/1000 done, 2 running  a"), "the starts show");
  onEvent(result("a", "pass"));
  await eventually(
    () => /1\/1000 done, 1 running, about .+ left {2}b$/.test(terminal.stderr.text),
    "an estimate shows",
  );
  onEvent({ type: "end" });
  assert.match(terminal.stderr.text.split("\r\x1b[2K").at(-1), /^1,000 tests in .*\n$/);
  assert.equal(terminal.stderr.text.split("\n").length, 2);
});
