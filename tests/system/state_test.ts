import assert from "node:assert/strict";
import { dirname } from "node:path";
import { makeStateFolder, statePaths } from "../../src/system/state.ts";
import { project } from "../project.ts";

Deno.test("all of Parity's own files lie in .parity, apart from each other", () => {
  const { folder, ...inside } = statePaths("/p");
  assert.equal(folder, "/p/.parity");
  assert.deepEqual(new Set(Object.values(inside).map(dirname)), new Set([folder]));
  assert.equal(new Set(Object.values(inside)).size, Object.keys(inside).length);
});

Deno.test("the folder ignores itself, keeps the user's own rules, and is never a link", () => {
  using p = project({ "own/.parity/.gitignore": "mine", "linked/a": "", "cut/.parity/.gitignore": "" });
  for (const name of ["new", "own", "cut"]) makeStateFolder(p.path(name));
  assert.equal(p.read("cut/.parity/.gitignore"), p.read("new/.parity/.gitignore"));
  assert.deepEqual([p.read("new/.parity/.gitignore")[0], p.read("own/.parity/.gitignore")], ["*", "mine"]);
  Deno.symlinkSync(p.path("own"), p.path("linked/.parity"));
  assert.throws(() => makeStateFolder(p.path("linked")), /Refusing symlink component/);
});
