import assert from "node:assert/strict";
import { Cell } from "../../../src/execution/sandbox/cell.ts";
import { exists } from "../../../src/system/files.ts";
import { project } from "../../project.ts";

Deno.test("the start script hands on values as they are, and goes with the cell after the clean-up", async () => {
  using p = project();
  const cell = new Cell();
  cell.guard(`: >${p.path("cleaned")}`);
  const value = "it's $(false)\n`x`";
  const { source } = cell.startScript(["sh", "-c", 'printf %s "$A$1"', "sh", value], { "A": value, "B;exit": "" }, []);
  const { stdout } = await new Deno.Command("sh", { args: [source] }).output();
  assert.equal(new TextDecoder().decode(stdout), value + value);
  assert.deepEqual(p.list(), []);
  await cell[Symbol.asyncDispose]();
  assert.deepEqual([p.list(), exists(cell.folder)], [["cleaned"], false]);
});

Deno.test("an artifact's neighbours are read-only in its stand-in, and only the artifact comes out", async () => {
  using p = project({ "input": "", "granted/x": "", "other.xml": "", "other.xml.parity-test-artifact": "" });
  Deno.symlinkSync("input", p.path("link"));
  await using cell = new Cell();
  const shown = [{ kind: "read", path: p.root }, { kind: "write", path: p.path("granted") }];
  const [{ source }, ...others] = cell.standIn(p.path("x.xml"), shown);
  assert.deepEqual(others, [{ kind: "read", path: p.path("input") }]);
  assert.equal(Deno.readLinkSync(`${source}/link`), "input");
  for (const name of ["x.xml", "stray"]) Deno.writeTextFileSync(`${source}/${name}`, name);
  cell.bringOut(p.path("x.xml"));
  assert.deepEqual([p.read("x.xml"), exists(p.path("stray"))], ["x.xml", false]);
  assert.deepEqual(cell.hiding(["input", "granted", "gone"].map(p.path)).map(({ kind }) => kind), ["read", "emptied"]);
});
