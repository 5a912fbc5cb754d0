import assert from "node:assert/strict";
import { ProjectFiles, readArtifact } from "../../../src/coverage/artifact.ts";
import { project } from "../../project.ts";
import { lcovOf, outline, readContent } from "../reading.ts";

Deno.test("entries for one file merge, and the others are listed once", async () => {
  const coverage = await readContent(lcovOf("a.c", "./a.c", "gone.c", "gone.c"));
  assert.deepEqual([outline(coverage), coverage.unmatched], [{ "a.c": "1-2 of 1-2" }, ["gone.c"]]);
});

Deno.test("a linked source gets the coverage of its target, inside the project or not", async () => {
  using made = project({ "app/src/a.c": "", "app/src/unloaded.c": "", "app/lib/b.c": "", "c.c": "", "unloaded.c": "" });
  const links = { "src/twin.c": "a.c", "src/b.c": "../lib/b.c", "src/c.c": "../../c.c" };
  for (const [link, target] of Object.entries(links)) Deno.symlinkSync(target, made.path(`app/${link}`));
  made.write({ "app/lcov.info": lcovOf(...["app/src/a.c", "app/lib/b.c", "c.c", "unloaded.c"].map(made.path)) });
  const root = made.path("app");
  const projectFiles = new ProjectFiles(root, ["src/a.c", "src/unloaded.c", ...Object.keys(links)]);
  const coverage = await readArtifact(root, { root, projectFiles });
  assert.deepEqual(outline(coverage), {
    "src/a.c": "1 of 1",
    "src/twin.c": "1 of 1",
    "src/b.c": "2 of 2",
    "src/c.c": "3 of 3",
  });
  assert.deepEqual(coverage.unmatched, [made.path("unloaded.c")]);
});
