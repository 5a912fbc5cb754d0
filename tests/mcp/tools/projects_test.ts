import assert from "node:assert/strict";
import { project } from "../../project.ts";
import { measuredShop } from "../../shop.ts";
import { serve } from "../client.ts";

Deno.test("a registered project is listed and can be asked about, and a duplicate id is an error", async () => {
  using elsewhere = project();
  using p = measuredShop();
  await using server = await serve(elsewhere);
  await server.refusal("no_config", "coverage_gaps");
  assert.deepEqual(await server.call("project_list"), { count: 0, total: 0, projects: [] });
  for (const bad of [{ id: "../up" }, { id: "." }, { root_path: "relative" }]) {
    await server.refusal("invalid_arguments", "project_create", { id: "shop", root_path: p.root, ...bad });
  }
  await server.refusal("no_config", "project_create", { id: "shop", root_path: elsewhere.root });
  assert.deepEqual(server.state.list(), []);

  const entry = await server.call("project_create", { id: "shop", name: "Shop", root_path: `${p.root}/app/..` });
  assert.deepEqual([entry.id, entry.name, entry.root_path], ["shop", "Shop", p.root]);
  await server.refusal("duplicate_project", "project_create", { id: "shop", root_path: p.root });
  assert.deepEqual(await server.call("project_list"), { count: 1, total: 1, projects: [entry] });
  assert.equal((await server.call("coverage_gaps", { project_id: "shop" })).total, 1);
});
