import assert from "node:assert/strict";
import { InOrder } from "../../src/suite/in_order.ts";
import { eventually } from "../processes.ts";

Deno.test("values come out by their places, but do not wait long for a slow one", async () => {
  let seen = "";
  using values = new InOrder((value) => seen += value);
  const add = (...places) => places.forEach((place) => values.add(place, place));
  add(1, 0, 4, 3);
  assert.equal(seen, "01");
  await eventually(() => seen === "0134", "the slow one is overtaken");
  add(5, 2, 6);
  assert.equal(seen, "0134256");
});
