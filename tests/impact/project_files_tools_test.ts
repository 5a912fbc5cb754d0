import assert from "node:assert/strict";
import { listProjectFiles } from "../../src/impact/project_files.ts";
import { git, startBranch } from "../git.ts";
import { project } from "../project.ts";

Deno.test("with git, tracked and new files count, those of nested repositories too", () => {
  using p = project({
    ".gitignore": "dist\n",
    "a é.js": "",
    "gone.js": "",
    "dist/a.js": "",
    "node_modules/kept.js": "",
  });
  startBranch(p.root);
  p.write({ "new.js": "", "node_modules/a.js": "", "nested/b.js": "" });
  git(p.path("nested"), "init");
  Deno.removeSync(p.path("gone.js"));
  assert.deepEqual(listProjectFiles(p.root).sort(), [
    ".gitignore",
    "a é.js",
    "nested/b.js",
    "new.js",
    "node_modules/kept.js",
  ]);
  assert.deepEqual(listProjectFiles(p.path("dist")), ["a.js"]);
});
