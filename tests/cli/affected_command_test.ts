import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { recordedTill } from "../till.ts";

Deno.test("tests with the same reasons are listed together, or as bare paths", async () => {
  using p = await recordedTill();
  p.edit("src/price.js", "= 2", "= 3");
  const paths = "tests/ship.test.js\ntests/tax.test.js\n";
  const reason = "  loads src/price.js, which changed outside its function bodies\n";
  assert.equal((await parity(p, "affected")).stdout, `${paths}${reason}\nAffected: 2 of 3 tests.\n`);
  assert.equal((await parity(p, "affected", "--format=paths")).stdout, paths);
  assert.equal((await parity(p, "affected", "--format=json")).json().tests.length, 2);
});
