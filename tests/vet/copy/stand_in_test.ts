import assert from "node:assert/strict";
import { listFiles } from "../../../src/system/files.ts";
import { standInFor } from "../../../src/vet/copy/stand_in.ts";
import { readTree } from "../../../src/vet/copy/tree.ts";
import { project } from "../../project.ts";

Deno.test("a stand-in lacks what is hidden, in a folder too large to copy as well, and has places for the packages", () => {
  const files = ["src/a.js", "src/local.js", "env/pyvenv.cfg", "node_modules/@a/b/x", "data/big", "data/key", "tmp/x"];
  using p = project(Object.fromEntries(files.map((path) => [path, ""])));
  Deno.truncateSync(p.path("data/big"), 2 ** 29);
  Deno.symlinkSync("src/a.js", p.path("link.js"));
  const hidden = ["src/local.js", "data/big", "data/key", "tmp"].map((path) => p.path(path));
  const { path, standIn, except } = standInFor(readTree(p.root, ["src/a.js"], hidden), p.path("tmp"));
  assert.deepEqual([path, except.toSorted()], [p.root, ["env", "node_modules", "tmp"].map((path) => p.path(path))]);
  assert.deepEqual(listFiles(standIn), ["link.js", "src/a.js"]);
  assert.equal(Deno.readLinkSync(`${standIn}/link.js`), p.path("src/a.js"));
  for (const name of ["env", "node_modules", "tmp"]) assert.ok(Deno.lstatSync(`${standIn}/${name}`).isDirectory);
});
