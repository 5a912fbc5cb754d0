import assert from "node:assert/strict";
import { ProjectCopy } from "../../../src/vet/copy/project_copy.ts";
import { readTree } from "../../../src/vet/copy/tree.ts";
import { project } from "../../project.ts";

const bytes = (text) => new TextEncoder().encode(text);

Deno.test("no write reaches the original, through any link, and each has a second of its own", () => {
  using outside = project({ "b.js": "b" });
  using p = project({ "src/a.js": "a", ".git/objects/x": "" });
  using tmp = project();
  Deno.chmodSync(p.path("src/a.js"), 0o555);
  Deno.symlinkSync(p.path("src"), p.path("inner"));
  Deno.symlinkSync(outside.root, p.path("outer"));
  const tree = readTree(p.root, ["src/a.js"]);
  {
    using copy = new ProjectCopy(tree, tmp.root);
    const status = () => Deno.statSync(`${copy.root}/src/a.js`);
    const seconds = ["x", "y"].map((
      text,
    ) => (copy.write("inner/a.js", bytes(text)), Math.floor(status().mtime / 1000)));
    assert.ok(seconds[0] < seconds[1]);
    assert.deepEqual([Deno.readTextFileSync(`${copy.root}/src/a.js`), status().mode & 0o111], ["y", 0o111]);
    for (const path of ["outer/b.js", "outer/new/c.js"]) assert.throws(() => copy.write(path, bytes("")), /leads out/);
    assert.equal(copy.variablesOver({}).PYTHONPATH.split(":")[0], copy.surroundings.readable[0]);
    assert.equal(copy.isOutdated, false);
  }
  assert.deepEqual([p.read("src/a.js"), outside.read("b.js"), tmp.list()], ["a", "b", []]);
  Deno.removeSync(p.path("src/a.js"));
  assert.equal(new ProjectCopy(tree, tmp.root).isOutdated, true);
});

Deno.test("a variable that names a path in the project leads into the copy, unless the copy lacks that", () => {
  using p = project({ "data/a.db": "", "cache/CACHEDIR.TAG": "", ".venv/pyvenv.cfg": "" });
  using tmp = project();
  using copy = new ProjectCopy(readTree(p.root, []), tmp.root);
  const values = (root) => ({
    HERE: root,
    NEW: `${root}/data/new/`,
    URL: `sqlite:///${root}/data/a.db?mode=rw`,
    LIST: `/bin:${root}/data:${root}`,
    OPTIONS: `--require "${root}/data/a.db" --out=${root}/out`,
  });
  const kept = [`${p.root}-other`, `/x${p.root}`, `http:/${p.root}`, `${p.root}/cache`, `${p.root}/.venv`];
  const variables = Object.entries(copy.variablesOver({ ...values(p.root), ...kept }));
  const moved = variables.filter(([name]) => !/^(PARITY_|PYTHONPATH|NODE_PATH)/.test(name));
  assert.deepEqual(Object.fromEntries(moved), values(copy.root));
});
