import assert from "node:assert/strict";
import { contentHash, slugOf } from "../../src/system/hashes.ts";
import { project } from "../project.ts";

Deno.test("S011-FR-006.c a slug is the start of the SHA-1 of the test's path", () => {
  assert.equal(slugOf("tests/FooTest.php"), "0a73bdd292b0ec4b");
});

Deno.test("a hash follows content, but not line endings", () => {
  using p = project({ lf: "a\nb\n", crlf: "a\r\nb\r\n", moved: "\na\nb\n" });
  assert.equal(contentHash(p.path("lf")), contentHash(p.path("crlf")));
  assert.notEqual(contentHash(p.path("lf")), contentHash(p.path("moved")));
  assert.equal(contentHash(p.path("gone")), undefined);
});
