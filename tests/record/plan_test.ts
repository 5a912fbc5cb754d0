import assert from "node:assert/strict";
import { recordedTill, testOf, till } from "../till.ts";

Deno.test("after a failure, the next run of affected tests repeats only what is owed", async () => {
  using p = till({ files: { "log/stock.sh": "exit 1" } });
  assert.deepEqual((await p.run({ affected: true })).ran, ["ship", "stock"]);
  p.write({ "log/stock.sh": "" });
  const { ran, skipped } = await p.runAffected();
  assert.deepEqual([ran, skipped.tests], [["stock", "tax"], [testOf("ship")]]);
});

Deno.test("verifying runs every test, and names the failures that selection would have skipped", async () => {
  using p = await recordedTill({ files: { "log/tax.sh": "", "log/ship.sh": "" } });
  p.write({ "log/tax.sh": "exit 1", "log/ship.sh": "exit 1" });
  p.edit("src/price.js", "n + 1", "n");
  const { ran, missed, passed } = await p.run({ verify: true });
  assert.deepEqual([ran.length, missed, passed], [3, [testOf("tax")], false]);
});

Deno.test("named tests, a shard and a resumed run each choose their own", async () => {
  using p = await recordedTill();
  assert.deepEqual((await p.run({ paths: [testOf("tax")] })).ran, ["tax"]);
  assert.equal((await p.run({ resume: true })).ran.length, 3);
  p.edit("src/price.js", "n * RATE", "n");
  const { ran, skipped } = await p.run({ shard: { index: 1, count: 2 }, affected: true, output: ".parity/one" });
  assert.deepEqual([ran, skipped.tests], [["tax"], [testOf("ship")]]);
});
