import assert from "node:assert/strict";
import { Damage } from "../../src/store/store.ts";
import { Terms } from "../../src/store/terms.ts";
import { emptyStore } from "./kit.ts";

Deno.test("a text keeps its number, and an unknown number is damage", () => {
  using p = emptyStore();
  const ids = p.store.write(() => ["a", "1", "a"].map(Terms.prototype.add, new Terms(p.store)));
  const terms = p.store.read(() => new Terms(p.store));
  assert.deepEqual([ids, terms.idOf("1"), terms.textOf(2), terms.idOf("b")], [[1, 2, 1], 2, "1", undefined]);
  assert.throws(() => terms.textOf(3), Damage);
});
