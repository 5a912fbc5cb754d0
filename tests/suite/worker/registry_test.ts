import assert from "node:assert/strict";
import { Frames } from "../../../src/suite/worker/frames.ts";
import { Registry } from "../../../src/suite/worker/registry.ts";
import { project } from "../../project.ts";

Deno.test("hooks belong to their group, their test file or, from a helper's top level, the whole run", async () => {
  using p = project({
    "helper.js": 'api.beforeEach("shared");\nexport const declare = (name) => api.test(name, () => {});',
    "a_test.js": `import { declare } from "./helper.js";
      api.group("G", { tags: ["g"] }, () => { declare("inner"); api.afterEach("group"); });
      api.beforeEach("file");
      api.registerResource("db", { conflictsWith: () => true });`,
    "b_test.js": 'import { declare } from "./helper.js";\ndeclare("outer");',
    "c_test.js": 'api.beforeWorker("worker");\napi.group("async", async () => {});',
  });
  const registry = new Registry(new Frames(p.root));
  globalThis.api = registry.api;
  const load = (file) => registry.load(file, () => import(p.path(file)));
  const a = await load("a_test.js");
  await assert.rejects(load("c_test.js"), /group "async" must not be async/);
  const b = await load("b_test.js");
  delete globalThis.api;

  const hooksOf = (file) => registry.entry(file, 0).hooks.flatMap(({ before, after }) => [...before, ...after]);
  assert.deepEqual([hooksOf("a_test.js"), hooksOf("b_test.js")], [["shared", "file", "group"], ["shared"]]);
  assert.deepEqual([a.hasSharedHooks, b.hasSharedHooks, a.resolvers[0].name], [true, false, "db"]);
  const facts = [a, b].map(({ cases: [{ declaration: d }] }) => [d.file, d.line, d.groupPath, d.inheritedGroupTags]);
  assert.deepEqual(facts, [["a_test.js", 2, ["G"], ["g"]], ["b_test.js", 2, [], []]]);
  assert.throws(() => registry.api.test("late", () => {}), /only while a test file loads/);
  assert.throws(() => registry.api.registerResource("db", {}), /conflictsWith/);
});
