import assert from "node:assert/strict";
import { distinguisher, hashBodies } from "../../src/suite/fingerprint.ts";

Deno.test("layout, comments and quotes leave a hash alone, and any change of syntax does not", async () => {
  const same = ['() => { f("a", 16, { b }); }', "function named() {\n  // Why.\n  (f)('a', 0x10, { b: b, })\n}"];
  const others = ['() => { f("a", 17, { b }); }', "() => { f(a, 16, { b }); }", "() => 1n", "() => /a/", "() => /b/"];
  const hashes = await hashBodies([...same, ...others]);
  assert.equal(hashes[0], hashes[1]);
  assert.equal(new Set(hashes).size, 1 + others.length);
  const mixed = await hashBodies([same[0], "method() {}", "function () { [native code] }"]);
  assert.deepEqual([mixed[0], new Set(mixed).size], [hashes[0], 3]);
});

Deno.test("equal hashes are numbered", () => {
  assert.deepEqual(["a", "b", "a", "a"].map(distinguisher()), ["a", "b", "a-2", "a-3"]);
});
