import assert from "node:assert/strict";
import { findWorkspace } from "../../../src/runners/deno/workspace.ts";
import { project } from "../../project.ts";

Deno.test("comments and trailing commas go, and strings that look like them stay", () => {
  using made = project({ "deno.jsonc": '// a\n{ "exclude": ["**/*.ts", "a//b", ",]", /* "c" */ ], }' });
  assert.deepEqual(findWorkspace(made.root).root.config, { exclude: ["**/*.ts", "a//b", ",]"] });
});

Deno.test("a member finds its workspace, and a folder that is no member stands alone", () => {
  using made = project({
    "deno.json": { workspace: { members: ["p/*", "!p/out"] } },
    "p/in/deno.json": "",
    "p/in/src/a.ts": "",
    "p/out/deno.json": {},
  });
  const { root, members } = findWorkspace(made.path("p/in/src"));
  assert.deepEqual([root.folder, ...members.map(({ folder }) => folder)], [made.root, made.path("p/in")]);
  assert.equal(findWorkspace(made.path("p/out")).root.folder, made.path("p/out"));
});

Deno.test("a named config is read instead of deno.json, and a broken one is named", () => {
  using made = project({ "deno.json": "{ oops", "other.json": { vendor: true } });
  assert.deepEqual(findWorkspace(made.root, made.path("other.json")).root.config, { vendor: true });
  assert.throws(() => findWorkspace(made.root), /Cannot read .*deno\.json: /);
});
