import assert from "node:assert/strict";
import { findMove } from "../../../src/coverage/paths/foreign_prefix.ts";
import { ProjectFiles } from "../../../src/coverage/paths/project_files.ts";
import { project } from "../../project.ts";

function move(paths, nearest = []) {
  using made = project({ "a.c": "", "src/a.c": "", "src/b.c": "", "web/src/a.c": "", "include/time.h": "" });
  const files = new ProjectFiles(made.root);
  const found = findMove(files, [...nearest, ""].map((folder) => files.prefix + folder), paths.map((path) => [path]));
  return found && [found.prefix, files.pathOf(found.folder)];
}

Deno.test("the prefix that fits the most entries wins, then the shortest, then the nearest folder", () => {
  assert.deepEqual(move(["/ci/web/src/a.c", "/ci/web/src/b.c"]), ["/ci/web/", ""]);
  assert.deepEqual(move(["C:/ci/src/a.c"]), ["C:/ci/", ""]);
  assert.deepEqual(move(["/app/src/a.c"], ["web/"]), ["/app/", "web/"]);
});

Deno.test("system headers and installed packages are never taken for the project", () => {
  assert.equal(move(["/usr/include/time.h", "/ci/node_modules/x/src/a.c"]), undefined);
});

Deno.test("two prefixes that fit equally well are refused", () => {
  assert.throws(() => move(["/one/src/a.c", "/two/src/b.c"]), /\/one\/ and \/two\/ fit the project equally well/);
});
