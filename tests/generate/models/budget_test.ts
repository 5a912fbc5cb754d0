import assert from "node:assert/strict";
import { Budget, BudgetError } from "../../../src/generate/models/budget.ts";

async function spendAll(budget, count, outputOf) {
  let [running, peak] = [0, 0];
  const call = async (maxTokens) => {
    peak = Math.max(peak, ++running);
    await new Promise((resolve) => setTimeout(resolve));
    running--;
    return { inputTokens: 1_000, outputTokens: outputOf(maxTokens) };
  };
  const results = await Promise.allSettled(Array.from({ length: count }, () => budget.spend(1_000, 2_000, call)));
  return { peak, refusals: results.flatMap(({ reason }) => reason ?? []) };
}

Deno.test("the token budget holds across parallel calls that each use all they may", async () => {
  const budget = new Budget(11_500, 8);
  const { peak, refusals } = await spendAll(budget, 8, (maxTokens) => maxTokens);
  assert.deepEqual([peak, refusals.length, budget.used], [3, 4, { input: 4_000, output: 7_500, calls: 4 }]);
  assert.ok(refusals.every((error) => error instanceof BudgetError));
});

Deno.test("a call waits for what others leave over, and for its turn", async () => {
  assert.deepEqual(await spendAll(new Budget(9_000, 8), 6, () => 10), { peak: 3, refusals: [] });
  assert.deepEqual(await spendAll(new Budget(900_000, 2), 6, () => 10), { peak: 2, refusals: [] });
});
