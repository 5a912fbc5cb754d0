import assert from "node:assert/strict";
import { findGoFile, findJvmFile } from "../../../src/coverage/paths/declared_names.ts";
import { ProjectFiles } from "../../../src/coverage/paths/project_files.ts";
import { project } from "../../project.ts";

function find(finder, files, reference, nearest = []) {
  using made = project(files);
  const index = new ProjectFiles(made.root);
  return finder(index, [...nearest, ""].map((folder) => index.prefix + folder), reference).map((at) =>
    index.pathOf(at)
  );
}

Deno.test("the longest Go module wins, by whole segments", () => {
  const files = {
    "go.mod": "// module no\nmodule m.org/p // x",
    "v2/a.go": "",
    "next/go.mod": 'module "m.org/p/v2"\r\n',
    "next/a.go": "",
  };
  assert.deepEqual(find(findGoFile, files, "m.org/p/v2/a.go"), ["next/a.go"]);
  assert.deepEqual(find(findGoFile, files, "m.org/pv2/a.go"), []);
});

Deno.test("of two copies of a Go module, the one around the artifact wins", () => {
  const files = { "x/go.mod": "module m", "x/a.go": "", "y/go.mod": "module m", "y/a.go": "" };
  assert.deepEqual(find(findGoFile, files, "m/a.go"), ["x/a.go", "y/a.go"]);
  assert.deepEqual(find(findGoFile, files, "m/a.go", ["y/"]), ["y/a.go"]);
});

Deno.test("a JVM file that declares another package is a namesake, whatever its path", () => {
  const files = { "src/com/acme/Id.java": "/*\npackage acme;\n*/\npackage com.acme;", "src/Id.java": "class Id {}" };
  assert.deepEqual(find(findJvmFile, files, { path: "acme/Id.java" }), []);
  assert.deepEqual(find(findJvmFile, files, { path: "Id.java" }), ["src/Id.java"]);
  assert.deepEqual(find(findJvmFile, files, { path: "com/acme/Id.java" }), ["src/com/acme/Id.java"]);
});

Deno.test("chained and quoted package clauses are understood", () => {
  assert.deepEqual(find(findJvmFile, { "A.scala": "package com\npackage `in`.x\n" }, { path: "com/in/x/A.scala" }), [
    "A.scala",
  ]);
});

Deno.test("the group, then the artifact's folder, tells JVM modules apart", () => {
  const files = { "core/p/A.java": "", "web/p/A.java": "" };
  assert.deepEqual(find(findJvmFile, files, { path: "p/A.java", group: "web" }, ["core/"]), ["web/p/A.java"]);
  assert.deepEqual(find(findJvmFile, files, { path: "p/A.java" }, ["core/"]), ["core/p/A.java"]);
  assert.equal(find(findJvmFile, files, { path: "p/A.java" }).length, 2);
});
