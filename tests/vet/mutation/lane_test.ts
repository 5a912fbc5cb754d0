import assert from "node:assert/strict";
import { outcomes, store } from "../kit.ts";

Deno.test("a file that a mutant leaves in the copy kills no other mutant", async () => {
  using p = store({ "tests/cart.test.js": "! grep -q 'a - b' src/cart.js || : >lock; [ ! -f lock ]" });
  assert.deepEqual(outcomes(await p.cart({ mutants: "all" })), {
    "return a - b;": "killed",
    "return undefined;": "survived",
  });
});
