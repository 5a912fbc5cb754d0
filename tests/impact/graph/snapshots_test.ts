import { equal } from "node:assert/strict";
import { edgesOf, empty } from "./graphs.ts";

Deno.test("A test reads its own snapshots, and no other's", async () => {
  const owned = {
    "t/a.test.ts": "t/__snapshots__/a.test.ts.snap t/a.test.ts.snapshot",
    "t/test_a.py": "t/__snapshots__/test_a.ambr t/__snapshots__/test_a/one.json",
    "t/ATest.php": "t/__snapshots__/ATest__adds__1.txt",
    "t/cart.rs": "t/snapshots/shop__cart__adds.snap",
    "t/a.ts": undefined,
  };
  const files = empty(Object.entries(owned).flat().filter(Boolean).join(" "));
  for (const [test, reads] of Object.entries(owned)) equal((await edgesOf(test, files)).reads, reads);
});
