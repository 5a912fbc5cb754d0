import assert from "node:assert/strict";
import { Projects } from "../../src/mcp/projects.ts";
import { project } from "../project.ts";
import { shop, warnings } from "../shop.ts";

Deno.test("an id is only looked up, and a search passes over projects that have gone", () => {
  using here = shop();
  using other = shop();
  const entries = { other: other.root, gone: other.path("gone"), again: other.root };
  using state = project({
    "p.json": { projects: Object.entries(entries).map(([id, root_path]) => ({ id, root_path })) },
  });
  const projects = new Projects(here.config, state.path("p.json"));
  assert.deepEqual([projects.open().root, projects.open("other").root], [here.root, other.root]);
  for (const id of [other.root, "..", "", "__proto__"]) assert.throws(() => projects.find(id), /There is no project/);
  assert.throws(() => projects.find("gone"), /There is no config at .*gone\/parity\.yaml/);

  const { all, onWarning } = warnings();
  assert.deepEqual(projects.among(undefined, onWarning).map(({ id }) => id), ["other", "."]);
  assert.deepEqual(projects.among("again", onWarning).map(({ id }) => id), ["again"]);
  assert.match(all.join("|"), /^The project "gone" is left out[^|]*$/);
});
