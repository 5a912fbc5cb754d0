import assert from "node:assert/strict";
import { ordered } from "../../src/suite/order.ts";
import { descriptions, found } from "./suites.ts";

const CASES = [..."fedcba"].map((name, index) => found(name, { groupPath: index < 3 ? ["G"] : [] }, index));

Deno.test("a seed repeats an order, keeps groups together, and holds for any part of the run", () => {
  const orders = [1, 2, 3, 4, 5].map((seed) => {
    const order = descriptions(ordered(CASES, seed)).join("");
    assert.match(order, /[def]{3}/);
    assert.equal(descriptions(ordered(CASES.slice(1).reverse(), seed)).join(""), order.replace("f", ""));
    return order;
  });
  assert.ok(new Set(orders).size > 2);
});

Deno.test("without a seed the order is by fingerprint, with cases that need their own process last", () => {
  assert.equal(descriptions(ordered([found("0", { permissions: {} }), ...CASES], undefined)).join(""), "abcdef0");
});
