import assert from "node:assert/strict";
import { Damage } from "../../src/store/store.ts";
import { termsOf } from "../../src/store/terms.ts";
import { emptyStore } from "./kit.ts";

Deno.test("a text keeps its number, and an unknown number is damage", () => {
  using p = emptyStore();
  const ids = p.store.write(() => ["a", "1", "a"].map((text) => termsOf(p.store).add(text)));
  const terms = p.store.read(() => termsOf(p.store));
  assert.deepEqual([ids, terms.idOf("1"), terms.textOf(2), terms.idOf("b")], [[1, 2, 1], 2, "1", undefined]);
  assert.throws(() => terms.textOf(3), Damage);
});

Deno.test("terms are read once, and again after a rollback or another process's write", () => {
  using p = emptyStore();
  const terms = () => p.store.read(() => termsOf(p.store));
  assert.equal(terms(), terms());
  assert.throws(() => p.store.write(() => (termsOf(p.store).add("undone"), assert.fail())));
  assert.equal(terms().idOf("undone"), undefined);
  using other = p.open();
  other.write(() => termsOf(other).add("theirs"));
  assert.equal(terms().idOf("theirs"), 1);
});
