import assert from "node:assert/strict";
import { join } from "node:path";
import { writeHooks } from "../../../src/runners/pytest/hook_files.ts";
import { listFiles } from "../../../src/system/files.ts";
import { project, REPOSITORY } from "../../project.ts";

Deno.test("every Python hook is embedded, under its own name", () => {
  using p = project();
  const contents = (folder) =>
    listFiles(folder).filter((name) => name.endsWith(".py"))
      .map((name) => [name, Deno.readTextFileSync(join(folder, name))]);
  assert.equal(writeHooks(p.root), p.path("main.py"));
  assert.deepEqual(contents(p.root), contents(join(REPOSITORY, "src/runners/pytest/hooks")));
});
