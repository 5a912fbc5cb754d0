import assert from "node:assert/strict";
import { keyOf, v } from "../../src/config/validator.ts";

Deno.test("a bad value is named by its place in the document", () => {
  const { issues } = v.safeParse(v.object({ a: v.array(v.object({ b: v.string() })) }), { a: [{ b: 1 }] });
  assert.deepEqual([keyOf(issues[0].path), keyOf(undefined)], ["a[0].b", ""]);
});
