import assert from "node:assert/strict";
import { readSpec } from "../../../src/generate/task/spec.ts";
import { git } from "../../git.ts";
import { project } from "../../project.ts";
import { cart } from "../kit.ts";

Deno.test("a spec is a file or a folder, here or elsewhere, without what git ignores or a link leads to", () => {
  const files = {
    ".gitignore": "local*",
    "spec/a.md": "\ufeffOne\r\n",
    "spec/b/c.md": "Two",
    "spec/local.md": "No",
    "local.txt": "No",
  };
  using p = cart({}, { files: { ...files, "spec/d.png": "\0", "long.md": "a".repeat(60_001) } });
  using elsewhere = project(files);
  for (const { root, path } of [p, elsewhere]) {
    git(root, "init");
    Deno.symlinkSync("../local.txt", path("spec/link.md"));
    assert.equal(readSpec(p.open(), path("spec")), "==> a.md <==\nOne\n\n==> b/c.md <==\nTwo\n");
    assert.equal(readSpec(p.open(), path("spec/a.md")), "One\n");
    assert.throws(() => readSpec(p.open(), path("spec/link.md")), /no text that may be sent/);
  }
  assert.throws(() => readSpec(p.open(), p.path("long.md")), /more than 60,000 characters/);
});
