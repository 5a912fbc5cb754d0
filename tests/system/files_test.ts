import assert from "node:assert/strict";
import * as files from "../../src/system/files.ts";
import { project } from "../project.ts";

Deno.test("a listing skips dot names and linked folders, and keeps linked files", () => {
  using p = project({ "b.ts": "", "a/c.ts": "", ".d/e.ts": "", ".f.ts": "", "node_modules/g.ts": "" });
  Deno.symlinkSync("a", p.path("linked"));
  Deno.symlinkSync("b.ts", p.path("B.ts"));
  Deno.symlinkSync("gone", p.path("broken.ts"));
  assert.deepEqual(files.listFiles(p.root), ["B.ts", "a/c.ts", "b.ts", "node_modules/g.ts"]);
  assert.deepEqual(files.listFiles(p.root, files.isInstalledPackages), ["B.ts", "a/c.ts", "b.ts"]);
  assert.deepEqual(files.listFiles(p.path("gone")), []);
  assert.deepEqual([files.exists(p.path("broken.ts")), files.isFile(p.path("broken.ts"))], [true, false]);
});

Deno.test("removing a link leaves its target", () => {
  using p = project({ "a/b": "" });
  Deno.symlinkSync("a", p.path("link"));
  files.remove(p.path("link"));
  files.remove(p.path("link"));
  assert.deepEqual([p.list(), p.list("a"), files.isDirectory(p.path("a"))], [["a"], ["b"], true]);
});

Deno.test("text loses its BOM, and a file past the limit is refused", () => {
  using p = project({ small: "\ufeffa", large: new Uint8Array(2 ** 20 + 1) });
  assert.equal(files.readBoundedText(p.path("small"), 1), "a");
  assert.throws(() => files.readBoundedText(p.path("large"), 1), /large: it is larger than the limit of 1 MiB/);
});

Deno.test("replacing a file leaves nothing beside it", () => {
  using p = project({ a: "old" });
  files.replaceFile(p.path("a"), "new");
  assert.deepEqual([p.list(), p.read("a")], [["a"], "new"]);
});

Deno.test("a tree with read-only folders is removed, by any user", () => {
  using p = project({ "a/b/c": "" });
  const script = `import { remove } from "${import.meta.resolve("../../src/system/files.ts")}";
    if (Deno.uid() === 0) {
      for (const path of [".", "a", "a/b"]) Deno.chownSync(path, 65534, 65534);
      process.seteuid(65534);
    }
    for (const path of ["a/b", "a"]) Deno.chmodSync(path, 0o500);
    remove("a");`;
  const { code, stderr } = new Deno.Command(Deno.execPath(), { args: ["eval", script], cwd: p.root }).outputSync();
  assert.deepEqual([code, p.list()], [0, []], new TextDecoder().decode(stderr));
});

Deno.test("what killed writers had staged is removed, and nothing else", () => {
  using p = project({ "a.json": "", "a.json.tmp-mine": "", "b.json.tmp-0123456789ab": "" });
  Deno.mkdirSync(files.stagedPath(p.path("a.json")));
  files.removeStaged(p.path("a.json"));
  assert.deepEqual(p.list(), ["a.json", "a.json.tmp-mine", "b.json.tmp-0123456789ab"]);
});

Deno.test("an environment is known by its mark, and a missing path has no real one", () => {
  using p = project({ "venv/pyvenv.cfg": "", "conda/conda-meta/history": "", "src/a.py": "" });
  assert.deepEqual(["venv", "conda", "src"].map((name) => files.isEnvironment(p.path(name))), [true, true, false]);
  Deno.symlinkSync("src", p.path("link"));
  assert.deepEqual(["link", "gone"].map((name) => files.realPathIfPresent(p.path(name))), [p.path("src"), undefined]);
});
