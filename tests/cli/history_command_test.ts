import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { till } from "../till.ts";

Deno.test("history is a table with each test's latest outcomes", async () => {
  using p = till();
  assert.match((await parity(p, "history")).stdout, /^The store holds no run/);
  await p.run();
  p.write({ "log/tax.sh": "exit 1" });
  await p.run();
  assert.match((await parity(p, "history")).stdout, /ship.test.js +\| 2 +\| - .*\| - +\| \.\. [^]*3 tests in 2 runs/);
  assert.match(
    (await parity(p, "history", "--flaky")).stdout,
    /tax.test.js \| 2 +\| 1 \(50%\) .*\| Y +\| \.F [^]*1 flaky test in/,
  );
  assert.equal((await parity(p, "history", "--format=json")).json().tests[2].failureRate, 0.5);
});
