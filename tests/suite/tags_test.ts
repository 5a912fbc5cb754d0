import assert from "node:assert/strict";
import { effectiveTags, isSkipped } from "../../src/suite/tags.ts";

Deno.test("a group's tags count for its cases, and come first", () => {
  const test = { inheritedGroupTags: ["skip", "a"], tags: ["b", "a"] };
  assert.deepEqual(effectiveTags(test), ["skip", "a", "b"]);
  assert.deepEqual([test, { inheritedGroupTags: [], tags: ["a"] }].map(isSkipped), [true, false]);
});
