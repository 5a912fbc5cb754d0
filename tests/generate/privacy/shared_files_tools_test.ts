import assert from "node:assert/strict";
import { isIgnoredOutside, SharedFiles } from "../../../src/generate/privacy/shared_files.ts";
import { git } from "../../git.ts";
import { project } from "../../project.ts";

Deno.test("what git ignores is not shared, through a link or without a repository either", () => {
  using outside = project({ "a.py": "outside", ".env": "x" });
  using p = project({
    ...{ ".gitignore": "local*\n.env\n", ".env": "x", "a/local.py": "x", "a.py": "\ufeffa = 1\r\n", "b.bin": "\0" },
    ...{ "node_modules/a/a.js": "x", "local-env/pyvenv.cfg": "x", "wide.md": Uint8Array.of(255, 254, 104, 0, 105, 0) },
    ...{ "__pycache__/local.pyc": "x", "local/gen.py": "x", "local/key": "x", "local.egg-info/PKG-INFO": "x" },
  });
  Deno.symlinkSync("a/local.py", p.path("inner.py"));
  Deno.symlinkSync(outside.path("a.py"), p.path("outer.py"));
  for (const prepare of [() => {}, () => git(p.root, "init")]) {
    prepare();
    const files = new SharedFiles(p.root, (text) => text.replace("1", "2"));
    assert.deepEqual([files.read("a.py"), files.read("wide.md")], ["a = 2\n", "hi"]);
    assert.deepEqual([".env", "a/local.py", "inner.py", "outer.py", "b.bin"].filter((path) => files.read(path)), []);
    const withheld = (...exposed) => files.withheld(exposed).map((path) => path.slice(p.root.length + 1)).sort();
    assert.deepEqual(withheld().filter((path) => path !== ".git"), [".env", "__pycache__", "a", "local"]);
    assert.deepEqual(withheld("a", "local/gen.py").filter((path) => !/^[._]/.test(path)), ["local/key"]);
  }
  const paths = [p.path("a/local.py"), p.path("a.py"), outside.path(".env"), outside.path("a.py")];
  assert.deepEqual(paths.map(isIgnoredOutside), [true, false, true, false]);
  assert.throws(() => new SharedFiles(p.path("local-env"), String), /Cannot tell which files may be sent/);
});
