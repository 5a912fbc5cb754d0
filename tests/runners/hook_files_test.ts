import assert from "node:assert/strict";
import { placeHook, placeHooks } from "../../src/runners/hook_files.ts";
import { project } from "../project.ts";

Deno.test("hooks are written with the folders that they need", () => {
  using p = project();
  assert.equal(placeHooks(p.path("hooks"), { "a/b.js": "1", "c.js": "2" }), p.path("hooks"));
  assert.equal(placeHook(p.root, "d/e.js", "3"), p.path("d/e.js"));
  assert.deepEqual(["hooks/a/b.js", "hooks/c.js", "d/e.js"].map(p.read), ["1", "2", "3"]);
});
