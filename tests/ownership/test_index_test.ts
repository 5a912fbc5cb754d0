import assert from "node:assert/strict";
import { TestIndex } from "../../src/ownership/test_index.ts";
import { escapeGlob, globMatcher } from "../../src/system/globs.ts";
import { fc, holds } from "../property.ts";

Deno.test("the index finds what trying a glob on every path would", () => {
  const word = fc.constantFrom("a", "ab", "b", "[id]", "(g)");
  const path = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join("/"));
  const shape = fc.constantFrom("D/*", "D/**/N*", "**/*N", "*/N", "D/{a,b}/*");
  holds(
    fc.property(
      fc.uniqueArray(path, { minLength: 20, maxLength: 40 }),
      shape,
      word,
      word,
      (paths, shape, dir, name) => {
        const glob = shape.replace("D", escapeGlob(dir)).replace("N", escapeGlob(name));
        const found = new TestIndex(paths, [name]).match(glob, shape.includes("N") ? name : undefined);
        assert.deepEqual(found, paths.filter(globMatcher([glob])));
      },
    ),
  );
});
