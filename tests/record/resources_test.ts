import assert from "node:assert/strict";
import { resourceFinder } from "../../src/record/resources.ts";

Deno.test("a test holds each resource whose globs match its file, an inline test too", () => {
  const resourcesOf = resourceFinder({ resources: { db: ["src/*.rs"], port: ["src/a.rs", "tests/**"] } });
  assert.deepEqual(["src/a.rs::tests", "tests/b.rs", "c.rs"].map(resourcesOf), [["db", "port"], ["port"], []]);
});
