import assert from "node:assert/strict";
import { basename } from "node:path";
import { openTemporary } from "../../src/system/temporary.ts";
import { project } from "../project.ts";

const another = await import("../../src/system/temporary.ts?again");

Deno.test("an abandoned folder is cleared, while one in use, a link and a stranger are left", () => {
  using tmp = project({ "parity-vet-0123456789ab/x": "", "parity-vet-0123456789ab.lock": "", "parity-vet-mine/x": "" });
  Deno.symlinkSync(tmp.path("parity-vet-mine"), tmp.path("parity-vet-ba9876543210"));
  {
    using first = openTemporary("vet", tmp.root);
    // Another process would look through the folder again.
    using _second = another.openTemporary("run", tmp.root);
    assert.ok(tmp.list().includes(basename(first.path)));
    assert.equal(Deno.statSync(first.path).mode & 0o777, 0o700);
  }
  assert.deepEqual(tmp.list(), ["parity-vet-ba9876543210", "parity-vet-mine"]);
});
