import assert from "node:assert/strict";
import { relative } from "node:path";
import { readTree } from "../../../src/vet/copy/tree.ts";
import { project } from "../../project.ts";

Deno.test("the project is copied, packages and neighbours are linked, and caches are left out", () => {
  const inApp = [
    ...[
      "src/a.js",
      ".env",
      "dist/a.js",
      "src/__pycache__/a.pyc",
      ".parity/x",
      "target/CACHEDIR.TAG",
      ".venv/pyvenv.cfg",
    ],
    ...["node_modules/dep/x", "node_modules/.vite/x", "node_modules/@ws/dep/x", "vendor/composer/big", "data/big"],
  ];
  const beside = [".git/objects/ab/c", ".git/HEAD", ".git/config", "base.json", "other/x"];
  using p = project(Object.fromEntries([...inApp.map((path) => `app/${path}`), ...beside].map((path) => [path, ""])));
  for (const path of ["app/data/big", "app/vendor/composer/big"]) Deno.truncateSync(p.path(path), 2 ** 29);
  Deno.symlinkSync("../../src", p.path("app/node_modules/@ws/own"));
  Deno.symlinkSync("gone", p.path("app/broken"));

  const tree = readTree(p.path("app"), ["src/a.js"]);
  const kinds = [...tree.entries].filter(([, { kind }]) => kind !== "folder")
    .map(([path, { kind, isInner }]) => [relative(p.root, path), isInner ? "inner link" : kind]);
  assert.deepEqual(Object.fromEntries(kinds), {
    ".git/HEAD": "file",
    ".git/objects/info/alternates": "text",
    "base.json": "link",
    "other": "link",
    "app/.env": "file",
    "app/.venv": "link",
    "app/broken": "inner link",
    "app/data": "link",
    "app/dist/a.js": "file",
    "app/node_modules/dep": "link",
    "app/node_modules/@ws/dep": "link",
    "app/node_modules/@ws/own": "inner link",
    "app/src/a.js": "file",
    "app/vendor/composer/big": "file",
  });
  assert.deepEqual([tree.top, tree.oversized], [p.root, ["data"]]);
});
