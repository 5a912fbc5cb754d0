import assert from "node:assert/strict";
import { contentHash, fingerprintOf, shortHash, slugOf } from "../../src/system/hashes.ts";
import { project } from "../project.ts";

Deno.test("S011-FR-006.c a slug is the start of the SHA-1 of the test's path", () => {
  assert.equal(slugOf("tests/FooTest.php"), "0a73bdd292b0ec4b");
});

Deno.test("a hash follows content, but not line endings", () => {
  using p = project({ lf: "a\nb\n", crlf: "a\r\nb\r\n", moved: "\na\nb\n" });
  assert.equal(contentHash(p.path("lf")), contentHash(p.path("crlf")));
  assert.notEqual(contentHash(p.path("lf")), contentHash(p.path("moved")));
  for (const name of ["gone", "."]) assert.equal(contentHash(p.path(name)), undefined);
});

Deno.test("a fingerprint follows values and the order of lists, but not the order of keys", () => {
  const [one, same, other] = [{ a: [1, 2], b: { c: 1, d: 2 } }, { b: { d: 2, c: 1 }, a: [1, 2] }, {
    a: [2, 1],
    b: { c: 1, d: 2 },
  }]
    .map(fingerprintOf);
  assert.deepEqual([one === same, one === other], [true, false]);
  assert.equal(shortHash(new TextEncoder().encode("abc")), "ba7816bf8f01cfea414140de");
});
