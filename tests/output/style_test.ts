import assert from "node:assert/strict";
import { painter } from "../../src/output/style.ts";

Deno.test("text is coloured only when that is asked for", () => {
  assert.equal(painter(true)("bad", "N"), "\x1b[31mN\x1b[39m");
  assert.deepEqual([painter(false)("bad", "N"), painter(true)(undefined, "N")], ["N", "N"]);
});
