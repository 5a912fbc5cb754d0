import assert from "node:assert/strict";
import { RUNNERS } from "../../../src/runners/runners.ts";
import { WARM_METHODS } from "../../../src/runners/warm/methods.ts";

Deno.test("each warm method belongs to a runner, and loads", async () => {
  for (const [name, load] of Object.entries(WARM_METHODS)) {
    assert.ok(Object.hasOwn(RUNNERS, name));
    assert.equal(typeof await load(), "function");
  }
});
