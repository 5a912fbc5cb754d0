import assert from "node:assert/strict";
import { measurer } from "../../src/runners/measurer.ts";
import { project } from "../project.ts";

Deno.test("an artifact gives its lines, an empty one gives none, and a broken one is refused", async () => {
  using p = project({
    "a.rs": "",
    "whole.info": "SF:a.rs\nDA:1,1\nDA:2,0\nend_of_record\n",
    "empty.out": "mode: set\n",
    "cut.info": "SF:a.rs\nDA:1,1\n",
  });
  const measure = measurer({ root: p.root, cwd: p.root });
  assert.deepEqual((await measure(p.path("whole.info"))).get("a.rs").covered, [1, 1]);
  assert.equal((await measure(p.path("empty.out"))).size, 0);
  await assert.rejects(measure(p.path("cut.info")), /cut off/);
});
