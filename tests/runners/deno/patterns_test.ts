import assert from "node:assert/strict";
import { isMatched, patternsOf } from "../../../src/runners/deno/patterns.ts";

const matched = (entries, paths) => paths.filter((path) => isMatched(patternsOf("/a (b)", entries), `/a (b)/${path}`));

Deno.test("a path stands for itself and all beneath it, brackets and all", () => {
  assert.deepEqual(matched(["./[x]/"], ["[x]", "[x]/y.ts", "[x]y", "x", "[X]"]), ["[x]", "[x]/y.ts"]);
});

Deno.test("wildcards ignore case, stay within one part and skip dot files", () => {
  assert.deepEqual(matched(["x/*.t?"], ["x/y.ts", "x/Y.TS", "x/.y.ts", "x/in/y.ts"]), ["x/y.ts", "x/Y.TS"]);
  assert.deepEqual(matched(["**/y.ts"], ["y.ts", "x/in/y.ts", ".x/y.ts", "xy.ts"]), ["y.ts", "x/in/y.ts"]);
});

Deno.test("the last entry that matches decides", () => {
  assert.deepEqual(matched(["x", "!x/in", "x/in/z"], ["x/y", "x/in/y", "x/in/z"]), ["x/y", "x/in/z"]);
});
