import assert from "node:assert/strict";
import { lineageOf } from "../../src/setup/ecosystem.ts";

Deno.test("a lineage runs from a package outwards", () => {
  const top = {};
  const inner = { parent: top };
  assert.deepEqual(lineageOf(inner), [inner, top]);
});
