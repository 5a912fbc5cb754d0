import assert from "node:assert/strict";
import { launchDeno, pathsOf } from "../../../src/runners/deno/deno_process.ts";
import { FunctionLines, readProfiles } from "../../../src/runners/deno/functions.ts";
import { project } from "../../project.ts";

Deno.test("a function without a name is placed in its source, unless the code that ran is gone", async () => {
  const code = 'export const all = ["é😀"].map((a) =>\n  [a].map((b) => b));\nexport const never = () => 1;\n';
  using made = project({
    "typed.ts": `\ufefftype A = {\r\n  a: 1;\r\n};\r\n${code}`,
    "plain.js": code,
    "a_test.js": 'import "./typed.ts";\nimport "./plain.js";',
  });
  const place = { folder: made.root, signal: new AbortController().signal };
  await launchDeno(["test", "--no-check", "--coverage-raw-data-only"], made.root, place, {
    env: { DENO_DIR: made.path("cache") },
  });
  const ran = readProfiles(pathsOf(place).profiles);
  const linesOf = (name, cache) => new FunctionLines(made.path(cache)).of(made.path(name), ran.get(made.path(name)));
  assert.deepEqual(["typed.ts", "plain.js", "a_test.js"].map((name) => linesOf(name, "cache/gen")), [
    [4, 5],
    [1, 2],
    [],
  ]);
  assert.equal(linesOf("typed.ts", "none"), undefined);
});
