import assert from "node:assert/strict";

import { openWorkspace } from "../../src/record/workspace.ts";
import { project } from "../project.ts";

Deno.test("a workspace clears what a killed run left, and nothing else", async () => {
  using p = project({
    ".parity/scratch/old": "",
    ".parity/digests.json.tmp-0123456789ab": "",
    ".parity/plugins/a.ts": "",
  });

  {
    using _workspace = await openWorkspace(p.root, {});
    assert.deepEqual(p.list(".parity"), [".gitignore", "plugins", "run.lock", "scratch"]);
    assert.deepEqual(p.list(".parity/scratch"), []);
    p.write({ ".parity/scratch/new": "" });
  }
  assert.deepEqual([p.list(), p.list(".parity")], [[".parity"], [".gitignore", "plugins"]]);
});

Deno.test("a linked .parity is refused, since its scratch folder would be removed", async () => {
  using p = project({ "mine/scratch/notes": "" });
  Deno.symlinkSync("mine", p.path(".parity"));
  await assert.rejects(openWorkspace(p.root, {}), /Refusing symlink component/);
  assert.deepEqual(p.list("mine/scratch"), ["notes"]);
});
