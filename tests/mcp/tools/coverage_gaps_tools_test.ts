import assert from "node:assert/strict";
import { startBranch } from "../../git.ts";
import { measuredShop } from "../../shop.ts";
import { serve } from "../client.ts";

Deno.test("with since, an unchanged source has no gap, and the path of a test is still refused", async () => {
  using p = measuredShop();
  startBranch(p.root);
  await using server = await serve(p);
  assert.equal((await server.call("coverage_gaps", { since: "main", paths: ["app/Cart.php"] })).total, 0);
  await server.refusal("invalid_arguments", "coverage_gaps", { since: "main", paths: ["tests/CartTest.php"] });
});
