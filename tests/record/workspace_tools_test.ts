import assert from "node:assert/strict";
import { openWorkspace } from "../../src/record/workspace.ts";
import { changesSince } from "../../src/system/git.ts";
import { startBranch } from "../git.ts";
import { project } from "../project.ts";

Deno.test("git sees the plugins of .parity, and nothing else in it", async () => {
  using p = project({ a: "" });
  startBranch(p.root);
  using _workspace = await openWorkspace(p.root, {});
  p.write({ ".parity/per-test/index.json": "", ".parity/plugins/lib/a.ts": "" });
  assert.deepEqual([...changesSince(p.root, "main").keys()], [".parity/plugins/lib/a.ts"]);
});
