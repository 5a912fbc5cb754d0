import assert from "node:assert/strict";
import { groupByConftest, sourceFoldersOf } from "../../../src/runners/pytest/layout.ts";
import { project } from "../../project.ts";

Deno.test("source folders are whole packages, and none lies in another", () => {
  using p = project({ "src/shop/__init__.py": "" });
  const sources = ["src/shop/admin/a.py", "tools/b.py", "tools/deep/c.py"];
  assert.deepEqual(sourceFoldersOf(p.root, sources), [p.path("src/shop"), p.path("tools")]);
  assert.deepEqual(sourceFoldersOf(p.root, ["top.py", ...sources]), [p.root]);
});

Deno.test("jobs are grouped by their nearest conftest.py", () => {
  using p = project({ "tests/conftest.py": "", "tests/db/conftest.py": "" });
  const jobs = ["tests/a.py", "tests/db/b.py", "tests/ui/c.py", "d.py"].map((name, id) => ({ id, path: p.path(name) }));
  assert.deepEqual(groupByConftest(p.root, jobs).map((group) => group.map(({ id }) => id)), [[0, 2], [1], [3]]);
});
