import assert from "node:assert/strict";
import { EDGE_ORIGINS, LOADING, outlineKey } from "../../src/store/run.ts";

Deno.test("a loader is known statically or at run time, and an outline belongs to one path", () => {
  assert.deepEqual(new Set(LOADING.map((kind) => EDGE_ORIGINS[kind])), new Set(["static", "runtime"]));
  assert.notEqual(outlineKey("a.ts", "1"), outlineKey("a.tsx", "1"));
});
