import assert from "node:assert/strict";
import { findProgram, pathFolders } from "../../src/system/programs.ts";
import { project } from "../project.ts";

Deno.test("a program is the first file of its name on PATH, and never one that merely lies in the folder", () => {
  using p = project({ "tool": "", "a/tool/.keep": "", "b/tool": "", "c/tool": "" });
  const path = ["", ".", p.path("missing"), p.path("a"), `"${p.path("b")}"`, p.path("c")].join(":");
  const find = (name) => findProgram(name, { cwd: p.root, path });
  assert.deepEqual(["tool", "c/tool", p.path("tool"), "other"].map(find), [
    ...["b/tool", "c/tool", "tool"].map(p.path),
    undefined,
  ]);
  assert.ok(pathFolders().some((folder) => findProgram("sh") === `${folder}/sh`));
});
