import assert from "node:assert/strict";
import { sweep, sweepOutput, trapsIn } from "../../../src/execution/sandbox/sweep.ts";
import { project } from "../../project.ts";
import { makePipe } from "./kit.ts";

Deno.test("pipes and links that lead out go, but for Parity's own", () => {
  using p = project({ "cache/job/file": "", "outside/file": "kept" });
  Deno.symlinkSync("../../outside", p.path("cache/job/own"));
  const own = new Map(trapsIn(p.path("cache")));
  for (const [name, target] of [["inner", "file"], ["outer", "../../outside/file"], ["dangling", "../../new"]]) {
    Deno.symlinkSync(target, p.path(`cache/job/${name}`));
  }
  makePipe(p.path("cache/job/pipe"));
  sweep(p.path("cache"), own);
  assert.deepEqual([p.list("cache/job"), p.read("outside/file")], [["file", "inner", "own"], "kept"]);
});

Deno.test("an artifact is a plain file or a folder of them, and what a link leads to is left alone", () => {
  using p = project({ "out/plain.xml": "", "out/folder/a/b/c/d.xml": "", "outside/x.xml": "kept" });
  Deno.symlinkSync(p.path("outside"), p.path("out/linked"));
  Deno.symlinkSync(p.path("outside/x.xml"), p.path("out/folder/a/b/c/e.xml"));
  makePipe(p.path("out/pipe"));
  for (const name of ["plain.xml", "folder", "linked/x.xml", "pipe", "missing"]) sweepOutput(p.path(`out/${name}`));
  assert.deepEqual([p.list("out"), p.list("out/folder/a/b/c")], [["folder", "plain.xml"], ["d.xml"]]);
  assert.equal(p.read("outside/x.xml"), "kept");
});
