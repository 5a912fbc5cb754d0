import assert from "node:assert/strict";
import { assertMarked, problemsOf } from "../kit.ts";

const FILES = {
  "cart.ts": "export class Cart { total() {} } export function tax() {} export type Price = number;",
  "old.cjs": "exports.one = 1;",
};

Deno.test("missing imports and members are named, with the nearest real name", async () => {
  const text = `import { Cart, taxx, type Anything } from "./cart.ts";
    import * as ns from "./cart.ts";
    import { a } from "./crat";
    it("a", () => { taxx(a); ns.missing(); new Cart().totl(); });`;
  assert.deepEqual(await problemsOf(FILES, text), [
    '1 "taxx" does not exist in cart.ts. Did you mean "tax"?',
    '3 Cannot find the module "./crat". Did you mean "cart"?',
    '4 "missing" does not exist in cart.ts',
    '4 "totl" does not exist in Cart. Did you mean "total"?',
  ]);
});

Deno.test("types, mocks and what some script assigns are no problem", async () => {
  await assertMarked(
    { ...FILES, "plugin.ts": "Cart.prototype.added = f;", "mocked.ts": "export {};" },
    `import { Cart, Price, Declared } from "./cart.ts";
    import { Erased } from "./types";
    import { fake } from "./mocked.ts";
    import "virtual";
    import whole from "./cart.ts"; // !
    const { one, unused } = require("./old.cjs");
    const { two } = require("./old.cjs"); // !
    jest.mock("virtual", f, { virtual: true }); vi.mock("./mocked", f);
    let cart: Cart, other: Declared | Erased;
    beforeEach(() => { cart = new Cart(); });
    it("a", async () => {
      fake(whole), two(), cart.added(), cart.toString(), Cart.call(), cart.field;
      cart.gone(); // !
      (await import("./cart.ts")).absent(); // !
    });`,
  );
});
