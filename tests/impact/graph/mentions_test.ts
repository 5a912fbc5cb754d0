import { deepEqual } from "node:assert/strict";
import { edgesOf, empty } from "./graphs.ts";

Deno.test("A file imports those of its language whose stem it has as a word", async () => {
  const files = {
    "a_spec.rb": "ShoppingCart.new(total-tax); shipping",
    ...empty("lib/shopping_cart.rb tax.rb ship.rb tax.py"),
  };
  deepEqual(await edgesOf("a_spec.rb", files), { values: "lib/shopping_cart.rb tax.rb" });
  deepEqual(await edgesOf("a.sh", { "a.sh": ". ./set-up.sh", "set-up.sh": "" }), { values: "set-up.sh" });
});

Deno.test("A header leads to its source, and Rust stays open", async () => {
  deepEqual(await edgesOf("cart.h", empty("cart.h src/cart.c")), { values: "src/cart.c" });
  deepEqual(await edgesOf("lib.rs", { "lib.rs": "mod cart;", "cart/mod.rs": "" }), {
    values: "cart/mod.rs",
    isOpen: true,
  });
});
