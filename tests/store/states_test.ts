import assert from "node:assert/strict";
import { addSnapshot, statesOf } from "../../src/store/states.ts";
import { emptyStore } from "./kit.ts";

Deno.test("the log holds only changes, and gives back every snapshot", () => {
  using p = emptyStore();
  const add = (states) => p.store.write(() => addSnapshot(p.store, Object.entries(states)));
  assert.deepEqual([{ a: "1", b: "1" }, { a: "1", b: "1" }, { a: "2", b: "1", c: "1" }, { a: "1", b: "1" }].map(add), [
    1,
    1,
    2,
    3,
  ]);
  const log = p.store.read(() => statesOf(p.store));
  const at = (snapshot) => [...log.names].map((name) => log.digestAt(name, snapshot));
  assert.deepEqual([1, 2, undefined].map(at), [["1", "1", undefined], ["2", "1", "1"], ["1", "1", ""]]);
  assert.deepEqual([log.touchedAfter(1), log.touchedAfter(3), [...log.versions()].length], [["a", "c"], [], 6]);
});
