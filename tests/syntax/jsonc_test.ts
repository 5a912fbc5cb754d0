import assert from "node:assert/strict";
import { parseJsonc } from "../../src/syntax/jsonc.ts";

Deno.test("comments and trailing commas go, and strings that look like them stay", async () => {
  const text = '// a\n{ "exclude": ["**/*.ts", "a//b", ",]", /* "c" */ ], } // d';
  assert.deepEqual(await parseJsonc(text), { exclude: ["**/*.ts", "a//b", ",]"] });
});

Deno.test("a text without a value is an empty object, and a broken one is undefined", async () => {
  assert.deepEqual(await Promise.all(["", "// a", "{ oops", "{}, {}"].map(parseJsonc)), [{}, {}, undefined, undefined]);
});
