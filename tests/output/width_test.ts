import assert from "node:assert/strict";
import { fitWidth, widthOf, wrap } from "../../src/output/width.ts";

Deno.test("wide characters take two columns, and accents none", () => {
  assert.deepEqual(["abc", "注文", "e\u0301", "∃"].map(widthOf), [3, 4, 1, 1]);
});

Deno.test("text that is too wide loses its middle", () => {
  assert.deepEqual([fitWidth("abcdefgh", 8), fitWidth("abcdefgh", 6), fitWidth("注文注文注文", 6)], [
    "abcdefgh",
    "ab…fgh",
    "注…文",
  ]);
});

Deno.test("a line wraps between words", () => {
  assert.deepEqual(wrap("  misses lines 4-9, 12", 14, "    "), ["  misses lines", "    4-9, 12"]);
});
