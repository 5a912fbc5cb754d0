import assert from "node:assert/strict";
import { runInNewContext } from "node:vm";
import { HIGHLIGHTER, VIEW_LIBRARY } from "../../src/portal/libraries.ts";
import { highlight } from "../../src/portal/page/highlight.mjs";
import { readText } from "../../src/system/files.ts";
import { REPOSITORY } from "../project.ts";

Deno.test("the page runs the version of Preact that its types were checked against", () => {
  const texts = ["libraries.ts", "page/view.mjs"].map((name) => readText(`${REPOSITORY}/src/portal/${name}`));
  assert.equal(new Set(texts.flatMap((text) => text.match(/npm:preact@[\d.]+/g))).size, 1);
  assert.match(VIEW_LIBRARY["preact/hooks"], / as useState\b/);
});

Deno.test("every language is highlighted without a change to its text, and generated code is left plain", () => {
  globalThis.Prism = runInNewContext(`${HIGHLIGHTER};Prism`);
  const lines = ['if (a) return "b" /* c', "", "d */ <i> 1"];
  for (const extension of ["ts", "jsx", "py", "php", "go", "rs", "java", "kt", "cs", "c", "cpp", "rb", "swift"]) {
    const runs = highlight(`a.${extension}`, lines);
    assert.deepEqual(runs.map((line) => line.map(([, text]) => text).join("")), lines);
    assert.deepEqual(runs[0][0], ["keyword", "if"], extension);
  }
  assert.deepEqual(highlight("a.unknown", ["if"]), [[["", "if"]]]);
  assert.equal(highlight("a.js", ["if;".repeat(1000)])[0].length, 1);
});
