import assert from "node:assert/strict";
import { pack, unpack } from "../../src/store/packing.ts";
import { Damage } from "../../src/store/store.ts";

Deno.test("a packed value comes back, and one flipped bit is damage", () => {
  const value = { names: ["é\0", "b"], lines: [1, 2] };
  const data = pack(value);
  assert.deepEqual(unpack(data), value);
  data[9] ^= 1;
  assert.throws(() => unpack(data), Damage);
  assert.throws(() => unpack("[1,"), Damage);
});
