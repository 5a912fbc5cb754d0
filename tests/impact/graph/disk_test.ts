import { deepEqual } from "node:assert/strict";
import { Disk, foldersFrom, stringsIn } from "../../../src/impact/graph/disk.ts";
import { project } from "../../project.ts";

Deno.test("A file is known by its real path, and a broken link or an odd name by none", () => {
  using files = project({ "root/a/b.ts": "text", "root/a/node_modules/c.js": "", "root/top.ts": "", "out/d.ts": "" });
  for (const [link, target] of [["link.ts", "a/b.ts"], ["linked", "../out"], ["loop", "loop"]]) {
    Deno.symlinkSync(target, files.path(`root/${link}`));
  }
  const disk = new Disk(files.path("root"));
  const paths = ["link.ts", "linked/d.ts", "../root/top.ts", "a", "loop", "loop/x", "../\0/x"];
  deepEqual(disk.files(paths), ["a/b.ts", "../out/d.ts", "top.ts"]);
  deepEqual([disk.locate("a", "../x"), disk.locate("a", files.path("out"))], ["x", "../out"]);
  deepEqual([disk.beneath("a"), disk.names("missing")], [["a/b.ts"], []]);
  deepEqual([disk.text("link.ts"), disk.text("a")], ["text", ""]);
});

Deno.test("A manifest may have a BOM and comments, and a broken one has no keys", async () => {
  using files = project({ "a.json": `\ufeff{ "a": { "b": ["c", 1] }, // d\n }`, "b.json": "{", "c.json": "[]" });
  const disk = new Disk(files.root);
  deepEqual(stringsIn(await disk.json("a.json")), ["c"]);
  for (const path of ["b.json", "c.json", "d.json"]) deepEqual(await disk.json(path), {});
});

Deno.test("The folders above one end at the root, or where they leave its line", () => {
  deepEqual([foldersFrom("a/b"), foldersFrom("../a")], [["a/b", "a", ""], ["../a", ".."]]);
});
