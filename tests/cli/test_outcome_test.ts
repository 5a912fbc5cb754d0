import assert from "node:assert/strict";
import { Printer } from "../../src/cli/printer.ts";
import { presentRun } from "../../src/cli/test_outcome.ts";
import { fakeTerminal, parity } from "../cli.ts";
import { recordedTill } from "../till.ts";

function present(run, format) {
  const terminal = fakeTerminal();
  const code = presentRun({ results: [{ test: "t", outcome: "fail" }], ...run }, { format }, new Printer(terminal, {}));
  return [code, terminal.stdout.text, terminal.stderr.text];
}

Deno.test("a run says what it skipped and saved, before its check", async () => {
  using p = await recordedTill();
  const { stdout, stderr } = await parity(p, "test", "--affected");
  assert.match(stderr, /^Skipped 3 unaffected tests, which saved about \d/);
  assert.match(stdout, /price\.js/);
});

Deno.test("a run without a check is still a whole document, in which a quarantined failure is no finding", () => {
  const [code, stdout, stderr] = present({ passed: false, missed: ["t"] }, "json");
  assert.deepEqual([code, JSON.parse(stdout).missed, stderr], [
    1,
    ["t"],
    "Selection would have skipped [t], which failed.\n",
  ]);
  assert.match(present({ passed: false }, "github")[1], /Failed running test \[t\]/);
  assert.doesNotMatch(present({ passed: true, published: "out" }, "github")[1], /Failed/);
  const wrote = "Wrote parity per-test coverage reports to out\n";
  assert.deepEqual(present({ passed: true, published: "out", missed: [] }, "table"), [
    0,
    wrote,
    "Selection would have skipped no failure.\n",
  ]);
});
