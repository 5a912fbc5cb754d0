import assert from "node:assert/strict";
import { judgeSource } from "../../src/check/judge.ts";
import { cartFacts } from "../shop.ts";

const failing = { name: "r", evaluate: () => Promise.resolve({ passed: false, value: "N" }) };
const judge = (rule, { tolerates = false, namesTests = false } = {}) =>
  judgeSource(cartFacts(), { rules: [{ rule, parameters: {} }], baseline: { tolerates: () => tolerates }, namesTests });

Deno.test("a failure fails its source, unless the rule is not enforced or the baseline has it", async () => {
  const failed = await judge(failing, { namesTests: true });
  assert.deepEqual([failed.passed, failed.rules[0].error, failed.tests], [false, "Rule 'r' failed", [
    "CartTest",
    "StockTest",
  ]]);
  assert.deepEqual([failed.percent, failed.matchedPercent], [75, 50]);
  const advisory = await judge({ ...failing, enforced: false });
  assert.deepEqual([advisory.passed, advisory.rules[0].passed], [true, false]);
  const tolerated = await judge(failing, { tolerates: true });
  assert.deepEqual([tolerated.passed, tolerated.rules[0].baselined], [true, true]);
});

Deno.test("a rule that throws, or gives no verdict, stops the check", async () => {
  await assert.rejects(
    judge({ name: "r", evaluate: () => JSON.parse("") }),
    /^ParityError: Rule 'r' cannot judge app\/Cart\.php: /,
  );
  await assert.rejects(
    judge({ name: "r", evaluate: () => ({ passed: "no", value: "" }) }),
    /must return a boolean "passed"/,
  );
});
