import assert from "node:assert/strict";
import { FileDigests } from "../../src/impact/file_digests.ts";
import { project } from "../project.ts";

Deno.test("a settled file is hashed once, and an edit shows even if it keeps size and time", () => {
  using p = project({ a: "1", ".parity/digests.json": "{ torn" });
  const look = () => {
    const digests = new FileDigests(p.root);
    const { digest } = digests.look("a");
    return digests.save(), digest;
  };
  const first = look();
  assert.equal(p.read(".parity/digests.json"), "{ torn", "a file that was just written may change unseen");

  const now = Date.now;
  Date.now = () => now() + 5_000;
  try {
    look();
    p.write({ ".parity/digests.json": p.read(".parity/digests.json").replace(first, "cached") });
    assert.equal(look(), "cached");
    const { mtime, ctime } = Deno.statSync(p.path("a"));
    do {
      p.write({ a: "2" });
      Deno.utimeSync(p.path("a"), mtime, mtime);
    } while (Deno.statSync(p.path("a")).ctime <= ctime);
    assert.ok(![first, "cached"].includes(look()));
  } finally {
    Date.now = now;
  }
  assert.equal(new FileDigests(p.root).look("missing").signature, "");
});
