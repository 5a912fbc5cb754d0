import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { recordedTill } from "../till.ts";

Deno.test("a place is a path, with a line and a column as editors copy them", async () => {
  using p = await recordedTill();
  assert.equal((await parity(p, "who", "src/stock.js")).stdout, "tests/stock.test.js  static, runtime\n");
  assert.equal((await parity(p, "who", `${p.path("src/price.js")}:3:7`)).stdout, "tests/tax.test.js  runtime\n");
  assert.equal((await parity(p, "who", "src/price.js:9")).stderr, "No test is known to execute src/price.js:9\n");
  assert.deepEqual((await parity(p, "who", "src/price.js:9", "--format=json")).json(), { tests: [] });
  assert.match((await parity(p, "who", "src/price.js:0")).stderr, /lines count from 1/);
});
