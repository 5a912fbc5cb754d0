import assert from "node:assert/strict";
import { installedPackages, nodeEnvironment } from "../../../src/runners/javascript/environment.ts";
import { project } from "../../project.ts";

function hashOf(files) {
  using tree = project({ "web/package.json": {}, ...files });
  return installedPackages(tree.path("web"));
}

Deno.test("installed packages differ by version and patch, and not by folder or registry", () => {
  const state = (host, version) => ({
    "node_modules/.package-lock.json": {
      packages: { a: { version, resolved: `https://${host}/a/-/a-${version}.tgz` } },
    },
  });
  assert.equal(hashOf(state("one.example", "1.0.0")), hashOf(state("two.example/mirror", "1.0.0")));
  const others = [state("one.example", "1.0.1"), { ...state("one.example", "1.0.0"), "patches/a.patch": "+" }, {
    "deno.lock": "1",
  }];
  assert.equal(new Set([state("one.example", "1.0.0"), ...others].map(hashOf)).size, 4);
});

Deno.test("the environment names the project's own Node and framework", async () => {
  // A script stands in for Node.
  using tree = project({
    "node_modules/.bin/node": "#!/bin/sh\necho v1.2.3",
    "node_modules/jest/package.json": { version: "4.5.6" },
  });
  Deno.chmodSync(tree.path("node_modules/.bin/node"), 0o755);
  assert.deepEqual(await nodeEnvironment({ cwd: tree.root, signal: new AbortController().signal }, "jest", "c8"), {
    node: "v1.2.3",
    jest: "4.5.6",
    c8: "none",
    packages: installedPackages(tree.root),
  });
});
