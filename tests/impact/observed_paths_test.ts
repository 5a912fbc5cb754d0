import assert from "node:assert/strict";
import { observedPaths } from "../../src/impact/observed_paths.ts";
import { Snapshot } from "../../src/impact/snapshot.ts";
import { project } from "../project.ts";

Deno.test("project and workspace paths are kept; installed, system and temporary ones are not", async () => {
  const files = [
    "top/.git/x",
    "top/a/src/vendor/own.js",
    "top/a/node_modules/x/i.js",
    "top/a/.parity/x",
    "top/b/i.js",
    "steady",
  ];
  using p = project(Object.fromEntries(files.map((path) => [path, ""])));
  const root = p.path("top/a");
  Deno.symlinkSync(p.path("top/b"), `${root}/node_modules/b`);
  const nameOf = observedPaths(root, new Snapshot(root, "key", ["src/vendor/own.js"], []));
  await new Promise((resolve) => setTimeout(resolve, 30));
  p.write({ written: "" });
  const kept = [`${root}/src/vendor/own.js`, "absent.json", "node_modules/b/i.js", p.path("steady"), root];
  assert.deepEqual(kept.map(nameOf), ["src/vendor/own.js", "absent.json", "../b/i.js", "../../steady", ""]);
  const dropped = ["node_modules/x/i.js", "vendor/a.php", ".parity/x", "/etc/hosts", p.path("written"), p.path("gone")];
  assert.deepEqual(dropped.map(nameOf), dropped.map(() => undefined));
});
