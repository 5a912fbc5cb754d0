import assert from "node:assert/strict";
import { scopeOf } from "../../../src/generate/task/scope.ts";
import { startBranch } from "../../git.ts";
import { cart } from "../kit.ts";

Deno.test("a task takes the named or changed sources that git does not ignore, and its spec's name", () => {
  using p = cart({}, {
    files: { "src/a/b.js": "", "src/local.js": "", ".gitignore": "local.js", "specs/v1.2/a.md": "" },
  });
  const scope = (options) => scopeOf(p.open(), options);
  assert.throws(() => scope({ since: "main" }), /Cannot find the merge base/);
  startBranch(p.root);
  p.write({ "src/cart.js": "changed" });
  assert.deepEqual([{}, { paths: [p.path("src/a")] }, { since: "main" }].map((options) => scope(options).sources), [
    ["src/a/b.js", "src/cart.js"],
    ["src/a/b.js"],
    ["src/cart.js"],
  ]);
  const specs = ["specs/v1.2", "specs/042-tax/spec.md", "specs/-My tax!.md", "税.md"];
  assert.deepEqual(specs.map((spec) => scope({ spec }).id), ["v1.2", "042-tax", "My-tax", "spec"]);
  assert.match(scope({}).id, /^\d{8}-\d{6}-[\da-f]{4}$/);
  assert.deepEqual(scope({ lanes: ["mutation", "mutation"] }).lanes, ["mutation"]);
  for (const path of ["src/local.js", "..", "tests"]) assert.throws(() => scope({ paths: [path] }), /Found no source/);
  assert.throws(() => scope({ id: "../a" }), /Cannot name a task/);
});
