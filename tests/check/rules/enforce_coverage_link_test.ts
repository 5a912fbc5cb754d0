import assert from "node:assert/strict";
import { enforceCoverageLink } from "../../../src/check/rules/enforce_coverage_link.ts";
import { project } from "../../project.ts";
import { cartFacts } from "../../shop.ts";

Deno.test("every owner must declare its source", async () => {
  using p = project({
    right: "<?php covers(App\\Cart::class); it('a');",
    wrong: "<?php covers(App\\cart::class, B::class); it('a');",
    silent: "<?php it('a');",
    hollow: "",
  });
  const judge = async (...owners) => {
    const { value, error } = await enforceCoverageLink.evaluate(cartFacts({ root: p.root, owners }), {});
    return error ?? value;
  };
  assert.deepEqual([await judge(), await judge("right")], ["-", "Y"]);
  assert.equal(await judge("wrong"), "Covers [App\\cart, B], expected [App\\Cart]");
  assert.equal(await judge("silent"), "Missing coverage declaration (no covers/CoversClass found)");
  assert.equal(await judge("right", "hollow"), "hollow: No compatible linker for this test file");
});
