import assert from "node:assert/strict";
import { configure, withDefaults } from "../../src/suite/options.ts";

Deno.test("configured defaults add up, and a call's own options win", () => {
  configure({ workers: 2, seed: 1 });
  assert.deepEqual(configure({ seed: 3 }), { workers: 2, seed: 3 });
  assert.deepEqual(withDefaults({ workers: undefined, seed: 4 }), { workers: 2, seed: 4 });
  configure({ workers: undefined, seed: undefined });
});
