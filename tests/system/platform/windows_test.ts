import assert from "node:assert/strict";
import { windows } from "../../../src/system/platform/windows.ts";
import { project } from "../../project.ts";

Deno.test("an operation is tried again while its file is in use, and only then", () => {
  const failing = (...codes) => () => {
    if (codes.length > 0) throw new Error(`Failed (os error ${codes.shift()})`);
    return "done";
  };
  assert.equal(windows.patiently(failing(32, 5, 145)), "done");
  assert.throws(() => windows.patiently(failing(2)), /os error 2/);
  assert.throws(() => windows.patiently(failing(...Array(10).fill(32))), /os error 32/);
});

Deno.test("a folder is linked, and a file is copied from the original", () => {
  using p = project({ "folder/a": "", "file": "text" });
  windows.link(p.path("folder"), p.path("to folder"));
  windows.link(p.path("not yet copied"), p.path("to file"), p.path("file"));
  windows.link(p.path("missing"), p.path("to nothing"));
  assert.deepEqual([p.list(), p.read("to file")], [["file", "folder", "to file", "to folder"], "text"]);
  assert.deepEqual(["to folder", "to file"].map((name) => Deno.lstatSync(p.path(name)).isSymlink), [true, false]);
});

Deno.test("variables lie between percent signs, and a missing program is not found", async () => {
  assert.deepEqual(windows.shellVariables("a %ONE% %TWO:a=b% 50% $NO"), ["ONE", "TWO"]);
  assert.ok(windows.programNames("go").includes("go.exe"));
  assert.equal(await windows.run({ command: ["no-such-program"], cwd: "/", env: {}, onStderr() {} }), 127);
});
