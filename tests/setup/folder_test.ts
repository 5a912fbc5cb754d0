import assert from "node:assert/strict";
import { entriesAt, Folder } from "../../src/setup/folder.ts";
import { project } from "../project.ts";

Deno.test("JSON with comments, TOML, INI and modules are read by their keys", async () => {
  using p = project({
    "a/x.jsonc": '// why\n{ "k": { "v": 1, }, }',
    "a/x.toml": "[k]\nv = 2",
    "a/x.ini": "[k]\r\n# v = 0\r\nv = 3\r\n\r\n  more\r\nw: 4\r\n",
    "a/x.cjs": "module.exports = { k: { v: 5 } }; throw 1",
  });
  const folder = new Folder(p.root, "a", assert.fail);
  const values = await Promise.all(
    ["jsonc", "toml", "ini", "cjs", "gone"].map((e) => folder.value(`x.${e}`, "k", "v")),
  );
  assert.deepEqual(values, [1, 2, "3\r\n\r\n  more", 5, undefined]);
  assert.deepEqual(entriesAt(await folder.value("x.jsonc"), "k"), [["v", 1]]);
});

Deno.test("a file that does not parse is reported once", async () => {
  using p = project({ "x.toml": "= [", "x.json": "{" });
  const reported = [];
  const folder = new Folder(p.root, "", (path) => reported.push(path));
  for (const name of ["x.toml", "x.json", "x.toml"]) assert.equal(await folder.value(name), undefined);
  assert.deepEqual(reported, ["x.toml", "x.json"]);
});
