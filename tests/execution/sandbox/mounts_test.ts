import assert from "node:assert/strict";
import { accessTo, arranged, shown } from "../../../src/execution/sandbox/mounts.ts";
import { project } from "../../project.ts";

Deno.test("a path is shown with each link on the way to it", () => {
  using p = project({ "real/file": "" });
  Deno.symlinkSync("real", p.path("second"));
  Deno.symlinkSync(p.path("second"), p.path("first"));
  assert.deepEqual(shown(p.path("first/file")), [
    { kind: "link", path: p.path("first"), target: p.path("second") },
    { kind: "link", path: p.path("second"), target: p.path("real") },
    { kind: "read", path: p.path("real/file") },
  ]);
  assert.deepEqual(shown(p.path("first/gone")), []);
});

Deno.test("mounts go from the outside in, and the innermost decides", () => {
  const mounts = arranged([
    ...["/tmp/p/out/deep", "/tmp/p/out"].map((path) => ({ kind: "write", path })),
    ...["/tmp/p/src", "/tmp/p", "/tmp"].map((path) => ({ kind: "read", path })),
    { kind: "link", path: "/tmp/p/link", target: "/usr" },
    { kind: "read", path: "/tmp/p/.npmrc", source: "/empty" },
    { kind: "temporary", path: "/tmp" },
  ]);
  assert.deepEqual(mounts.map(({ path }) => path), ["/tmp", "/tmp/p", "/tmp/p/out", "/tmp/p/.npmrc"]);
  const paths = ["/tmp/p/out/x", "/tmp/p/outer", "/tmp/p/.npmrc", "/tmp/q", "/usr"];
  assert.deepEqual(paths.map((path) => accessTo(path, mounts)), ["write", "read", undefined, undefined, undefined]);
});
