import assert from "node:assert/strict";
import { pathsAt } from "../../src/ownership/named_paths.ts";
import { project } from "../project.ts";

Deno.test("a path names a file with its inline tests, or all in a folder, by any spelling or through a link", () => {
  using p = project({ "src/a.rs": "" });
  Deno.symlinkSync(`${p.root}/src`, `${p.root}/link`);
  const inner = ["src/a.rs", "src/a.rs::tests"];
  const known = [...inner, "src2/b.rs"];
  for (const given of ["src/a.rs", "./src/", `${p.root}/src`, "link"]) {
    assert.deepEqual(pathsAt(p.root, given, known), inner);
  }
  assert.deepEqual([".", "..", "sr"].map((given) => pathsAt(p.root, given, known)), [known, [], []]);
});
