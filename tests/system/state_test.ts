import assert from "node:assert/strict";
import { dirname } from "node:path";
import { statePaths } from "../../src/system/state.ts";

Deno.test("all of Parity's own files lie in .parity, apart from each other", () => {
  const { folder, ...inside } = statePaths("/p");
  assert.equal(folder, "/p/.parity");
  assert.deepEqual(new Set(Object.values(inside).map(dirname)), new Set([folder]));
  assert.equal(new Set(Object.values(inside)).size, Object.keys(inside).length);
});
