import assert from "node:assert/strict";
import { UsageError } from "../../src/execution/usage_error.ts";
import { targetsOf } from "../../src/suite/targets.ts";
import { project } from "../project.ts";

Deno.test("files, folders, globs and lines name the files to load", () => {
  using p = project({ "t/a_test.ts": "", "t/deep/b.test.js": "", "t/c.case.ts": "", "t/helper.ts": "", "t/d:1": "" });
  const targets = (...paths) => Object.fromEntries(targetsOf(p.root, paths.map(p.path), ["t/*.case.ts"]));
  assert.deepEqual(targets(), { "t/c.case.ts": undefined });
  assert.deepEqual(Object.keys(targets("t")), ["t/a_test.ts", "t/c.case.ts", "t/deep/b.test.js"]);
  assert.deepEqual(Object.keys(targets("t/**/*.js", "t/d:1")), ["t/d:1", "t/deep/b.test.js"]);
  assert.deepEqual(targets("t/a_test.ts:3", "t/a_test.ts:9"), { "t/a_test.ts": [3, 9] });
  assert.deepEqual(targets("t/a_test.ts:3", "t/a_test.ts"), { "t/a_test.ts": undefined });
  assert.throws(() => targets("t/gone.ts:3"), UsageError);
  assert.throws(() => targets("t", "t/gone.ts"), /No test file matches ".*gone.ts"/);
  assert.throws(() => targetsOf(p.root, [], ["none/*"]), /No test file in .* matches none/);
});
