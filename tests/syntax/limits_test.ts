import assert from "node:assert/strict";
import { MAX_CHARACTERS, MAX_DEPTH } from "../../src/syntax/limits.ts";
import { outlineOf } from "../../src/syntax/outline.ts";
import { readPlainTree } from "../../src/syntax/plain_tree.ts";

Deno.test("text that is invalid, too deep or too long has no tree and no units", async () => {
  for (const [parser, path] of [["babel", "a.js"], ["python", "a.py"]]) {
    for (const text of ["f(", `a${" + a".repeat(MAX_DEPTH + 1)}`, " ".repeat(MAX_CHARACTERS + 1)]) {
      assert.equal(await readPlainTree(parser, path, text), undefined);
      assert.deepEqual((await outlineOf(path, text)).units, []);
    }
  }
});
