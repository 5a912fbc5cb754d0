import assert from "node:assert/strict";
import { MIGRATIONS } from "../../src/store/schema.ts";
import { emptyStore } from "./kit.ts";

Deno.test("a later step migrates an existing store once, and keeps what it holds", () => {
  using p = emptyStore();
  p.store.setMeta("kept", "1");
  MIGRATIONS.push("CREATE TABLE later (n); INSERT INTO later VALUES (1)");
  try {
    for (const _ of [1, 2]) {
      using store = p.open();
      assert.deepEqual([store.meta("kept"), store.read(() => store.all("SELECT n FROM later").length)], ["1", 1]);
    }
  } finally {
    MIGRATIONS.pop();
  }
  assert.throws(p.open, /version 2/);
});
