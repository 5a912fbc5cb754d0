import assert from "node:assert/strict";
import { ABSENT, digestOf, listProjectFiles } from "../../src/impact/project_files.ts";
import { project } from "../project.ts";

Deno.test("without git, all files count but those of package managers and caches", () => {
  const hidden = [
    "node_modules/a.js",
    "a/__pycache__/a.pyc",
    "env/pyvenv.cfg",
    "env/x.py",
    "target/CACHEDIR.TAG",
    ".parity/x",
  ];
  using p = project(Object.fromEntries([".env", "a/b.py", ...hidden].map((path) => [path, ""])));
  Deno.symlinkSync(p.root, p.path("loop"));
  assert.deepEqual(listProjectFiles(p.root).sort(), [".env", "a/b.py", "loop"]);
});

Deno.test("a digest follows every byte, of large files too, and never fails on an odd path", () => {
  const large = new Uint8Array(9 * 2 ** 20);
  using p = project({ lf: "a\n", same: "a\n", crlf: "a\r\n", large, other: large.with(-1, 1) });
  const digests = ["lf", "same", "crlf", "large", "other", "."].map((name) => digestOf(p.path(name)));
  assert.deepEqual([digests[0], new Set([...digests, ABSENT]).size], [digests[1], 6]);
  for (const name of ["missing", "lf/beneath", "x".repeat(5_000), "a\0b"]) assert.equal(digestOf(p.path(name)), ABSENT);
});
