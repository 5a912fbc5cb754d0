import assert from "node:assert/strict";
import { Slots } from "../../src/runners/slots.ts";

Deno.test("no number is held twice, and one that is given back is used again", () => {
  const slots = new Slots();
  const first = slots.lease(2);
  assert.deepEqual([first.numbers, slots.lease().numbers], [[1, 2], [3]]);
  first[Symbol.dispose]();
  assert.deepEqual(slots.lease(3).numbers, [1, 2, 4]);
});
