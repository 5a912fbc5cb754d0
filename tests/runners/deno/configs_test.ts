import assert from "node:assert/strict";
import { findPackages } from "../../../src/runners/deno/configs.ts";
import { project } from "../../project.ts";
import { split } from "./selections.ts";

Deno.test("the nearest package comes first, and above it only workspaces count", async () => {
  using made = project({
    "package.json": { workspaces: ["p/*"] },
    "p/deno.json": { vendor: true },
    "p/in/deno.jsonc": '{ /* why */ "exclude": ["a",] }',
    "p/in/src/a.ts": "",
  });
  assert.deepEqual(await findPackages(made.path("p/in/src"), split([])), [
    { folder: made.path("p/in"), config: { exclude: ["a"] }, hasMembers: false },
    { folder: made.root, config: {}, hasMembers: true },
  ]);
});

Deno.test("a named config or none is read instead of deno.json, and a broken one is named", async () => {
  using made = project({ "deno.json": "{ oops", "other.json": { vendor: true } });
  assert.deepEqual((await findPackages(made.root, split(["--config=other.json"])))[0].config, { vendor: true });
  assert.deepEqual(await findPackages(made.root, split(["--no-config"])), []);
  await assert.rejects(findPackages(made.root, split([])), /Cannot read .*deno\.json: /);
});
