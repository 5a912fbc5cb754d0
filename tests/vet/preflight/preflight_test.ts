import assert from "node:assert/strict";
import { project } from "../../project.ts";
import { problemsIn } from "./kit.ts";

Deno.test("every test has an entry, and each problem is told once, at its first line", async () => {
  using p = project({
    "a.ts": "export const a = 1;",
    "a.test.ts": '\uFEFFimport * as ns from "./a.ts";\r\nns.second();\r\nns.second();\r\nimport "./nothing";\r\n',
    "broken.test.ts": "import {",
    "a_test.go": "package a",
  });
  assert.deepEqual(await problemsIn(p, ["a.test.ts", "broken.test.ts", "a_test.go"]), [
    ['2 "second" does not exist in a.ts', '4 Cannot find the module "./nothing"'],
    [],
    [],
  ]);
});
