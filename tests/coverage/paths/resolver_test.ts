import assert from "node:assert/strict";
import { ProjectFiles } from "../../../src/coverage/paths/project_files.ts";
import { locate } from "../../../src/coverage/paths/resolver.ts";
import { project } from "../../project.ts";

/** A project in `app`, beside another folder and a link to itself. */
function workspace() {
  const made = project({ "app/a.c": "", "app/b.c": "", "app/web/a.c": "", "app/other/b.c": "", "other/b.c": "" });
  Deno.symlinkSync("app", made.path("link"));
  const find = (references, folder = "app/out", base) =>
    locate(
      new ProjectFiles(made.path("app")),
      references.map((path) => typeof path === "string" ? { kind: "file", path } : { kind: "file", ...path }),
      { artifactFolder: made.path(folder), base: base && made.path(base) },
    ).map((location) => location?.slice(made.root.length + 1));
  return { ...made, find };
}

Deno.test("a relative path is tried from the base, then from the artifact's folder upwards", () => {
  using made = workspace();
  assert.deepEqual(made.find(["a.c", "b.c", "c.c"], "app/web/out"), ["app/web/a.c", "app/b.c", undefined]);
  assert.deepEqual(made.find(["a.c"], "link/web"), ["app/web/a.c"]);
  assert.deepEqual(made.find(["a.c"], "app", "app/web"), ["app/web/a.c"]);
  assert.deepEqual(made.find(["../other/b.c"], "app/out", "app"), ["other/b.c"]);
});

Deno.test("one path under the root, even through a link, rules out stripping a prefix", () => {
  using made = workspace();
  assert.deepEqual(made.find([made.path("app/a.c"), "/ci/b.c"]), ["app/a.c", undefined]);
  assert.deepEqual(made.find([made.path("link/a.c"), "/ci/b.c"]), ["link/a.c", undefined]);
  assert.deepEqual(made.find([`file://${made.path("app/a.c")}`]), ["app/a.c"]);
});

Deno.test("another checkout on this machine maps to the project, unless the run was made here", () => {
  using made = workspace();
  const outsider = made.path("other/b.c");
  assert.deepEqual(made.find([outsider]), ["app/other/b.c"]);
  assert.deepEqual(made.find([outsider], "app/out", "app"), ["other/b.c"]);
  assert.deepEqual(made.find(["a.c", outsider]), ["app/a.c", "other/b.c"]);
  assert.deepEqual(made.find(["/container/a.c"], "app/out", "app"), ["app/a.c"]);
});

Deno.test("a path beneath two roots is refused, unless they are one folder", () => {
  using made = workspace();
  assert.throws(
    () => made.find([{ path: "a.c", roots: ["/ci", "/ci/web"] }]),
    /a.c matches several files: a.c, web\/a.c/,
  );
  assert.deepEqual(made.find([{ path: "a.c", roots: [made.path("app"), made.path("link")] }]), ["app/a.c"]);
});
