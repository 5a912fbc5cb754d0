import assert from "node:assert/strict";
import { openSwitching } from "../../../src/runners/warm/switching.ts";

const [REACHED, UNREACHED] = [0, 1].map((start) => ({ start, end: start + 1, replacement: "9", isExpression: true }));

/** The session is scripted: `probes` are its answers to the first two orders. */
async function opened(...probes) {
  const seen = { orders: [], text: "12" };
  const ask = (order) => (seen.orders.push(order), { durationMs: 0, status: "fail", ...probes.shift() });
  const edit = (_, text) => (seen.text = text, { [Symbol.dispose]: () => seen.text = "12" });
  const sources = new Map([["a.js", { text: "12", mutants: [REACHED, UNREACHED] }]]);
  return { seen, method: await openSwitching({ ask, [Symbol.asyncDispose]() {} }, { sources, edit }, 9) };
}
const passing = (reach) => ({ status: "pass", probe: { caseMs: [1], reach } });
const fault = (mutant, isForced = false) => ({ source: "a.js", mutant, isForced });

Deno.test("a mutant that no case reaches needs no run, and the source is put back", async () => {
  const { seen, method } = await opened(passing({ 0: [-1], 1: [0] }), passing({ 0: [-1], 1: [0] }));
  assert.equal((await method.run(fault(UNREACHED), 1)).status, "pass");
  assert.equal((await method.run(fault(REACHED, true), 1)).status, "fail");
  await method.run(undefined, 1);
  assert.deepEqual(seen.orders.slice(2).map(({ on, retires }) => [on, retires]), [[[1, 0], false], [[], false]]);
  await method[Symbol.asyncDispose]();
  assert.equal(seen.text, "12");
});

Deno.test("if a second run differs, each run gets a new worker, and if the first fails there is no method", async () => {
  const { seen, method } = await opened(passing({ 1: [0] }), passing({}));
  await method.run(fault(UNREACHED), 1);
  assert.deepEqual(seen.orders.at(-1), { on: [2], cases: undefined, retires: true });
  assert.deepEqual(await opened().then(({ seen, method }) => [seen.text, method]), ["12", undefined]);
});
