import assert from "node:assert/strict";
import { main } from "../../src/cli/main.ts";
import { fakeTerminal, parity } from "../cli.ts";
import { store } from "../vet/kit.ts";

Deno.test("the document goes to stdout, progress to stderr, and a reject is exit 1", async () => {
  using p = store();
  const run = await parity(p, "vet", "--format=json", "--mutants=1");
  const { test, verdict, reasons, lint, stability, coverageDeltaPct, mutants } = run.json().tests[0];
  assert.deepEqual({ test, verdict, reasons, lint, stability, coverageDeltaPct, mutants }, {
    ...{ test: "tests/cart.test.js", verdict: "accept", reasons: [], lint: [], stability: "stable" },
    ...{ coverageDeltaPct: 16.67, mutants: { killed: 1, survived: 0, timedOut: 0, invalid: 0, unsure: 0 } },
  });
  assert.match(run.stderr, /^Vetting 2 tests\n[^]*2 mutants in /);
  assert.equal(run.code, 1);
  assert.equal((await parity(p, "vet", p.path("tests/cart.test.js"), "--mutants=1")).code, 0);
});

Deno.test("a terminal gets one live line, and a refusal its cause and next step", async () => {
  using p = store();
  const terminal = fakeTerminal({ columns: 100 });
  await main(["vet", "tests/cart.test.js", `--config=${p.config}`], terminal);
  assert.match(terminal.stderr.text, /2KRunning tests\/cart[^]*2K2 mutants {2}tests\/cart/);
  p.write({ "run.sh": `cd '${p.root}'\n${p.read("run.sh")}` });
  const { code, stderr } = await parity(p, "vet", "tests/cart.test.js", "--no-delta");
  assert.equal(code, 1);
  assert.match(stderr, /Cannot vet tests\/cart.test.js: .*\nVet mutates a copy/);
});
