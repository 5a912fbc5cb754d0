import assert from "node:assert/strict";
import { ProjectFiles } from "../../../src/coverage/paths/project_files.ts";
import { project } from "../../project.ts";

Deno.test("a file is found in either Unicode form, and a folder or an impossible name is no file", () => {
  using made = project({ "é/é.c": "" });
  const files = new ProjectFiles(made.root);
  assert.equal(files.fileAt(made.path("é/é.c".normalize("NFD"))).normalize(), made.path("é/é.c"));
  assert.equal(files.hasFolder(made.path("é".normalize("NFD"))), true);
  for (const location of [made.path("é"), made.path("a\0"), made.path("x".repeat(300)), "C:/a.c"]) {
    assert.equal(files.fileAt(location), undefined);
  }
});

Deno.test("the project is walked and read once, but a missing file is looked for again", () => {
  using made = project({ "a/go.mod": "one", "node_modules/go.mod": "" });
  const files = new ProjectFiles(made.root);
  const ask =
    () => [files.named("go.mod"), files.declaredIn("a/go.mod", (text) => [text]), files.fileAt(made.path("go.mod"))];
  assert.deepEqual(ask(), [["a/go.mod"], ["one"], undefined]);
  made.write({ "go.mod": "", "a/go.mod": "two" });
  assert.deepEqual(ask(), [["a/go.mod"], ["one"], made.path("go.mod")]);
});

Deno.test("links lead to project paths and to sources", () => {
  using made = project({ "app/a.c": "", "other.c": "" });
  Deno.symlinkSync("app", made.path("link"));
  Deno.symlinkSync("../other.c", made.path("app/b.c"));
  const files = new ProjectFiles(made.path("app"), ["a.c", "b.c"]);
  assert.equal(files.projectPathOf(made.path("link/b.c")), "b.c");
  assert.equal(files.projectPathOf(made.path("other.c")), undefined);
  assert.deepEqual(files.sourcesAt(made.path("other.c")), ["b.c"]);
});
