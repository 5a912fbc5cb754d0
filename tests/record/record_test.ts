import assert from "node:assert/strict";
import { recordedTill, testOf } from "../till.ts";

Deno.test("a run says what it skipped, and adds a round for lines that turn out to be in doubt", async () => {
  using p = await recordedTill();
  p.edit("src/price.js", "export const RATE = 2;", "export  const RATE = 2;");
  const rounds = [];
  const { skipped, notices } = await p.run({
    affected: true,
    onEvent: ({ tests }) => tests && rounds.push(tests.length),
  });
  assert.deepEqual([rounds, notices.at(-1)], [[1, 1], "Also running 1 test whose lines are in doubt."]);
  assert.deepEqual([skipped.tests, skipped.savedMs > 0], [[testOf("stock")], true]);
});

Deno.test("a selected test that fails publishes nothing", async () => {
  using p = await recordedTill();
  const before = p.bytes();
  p.write({ "log/stock.sh": "exit 1" });
  p.edit("src/stock.js", "3", "4");
  const { passed, ran } = await p.run({ affected: true });
  assert.deepEqual([passed, ran, p.bytes()], [false, ["stock"], before]);
});
