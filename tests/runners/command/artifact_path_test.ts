import assert from "node:assert/strict";
import { claimArtifact, guardArtifact } from "../../../src/runners/command/artifact_path.ts";
import { project } from "../../project.ts";

const MARKER = "parity-test-artifact\n";
const claim = (p, path) => claimArtifact(p.root, p.path(path), new AbortController().signal);

Deno.test("S011-FR-017.e an artifact may not equal, hold or lie in the report directory", () => {
  using p = project();
  for (const path of ["out/set", "out", "out/set/a.xml"]) {
    const message = `Coverage artifact must not overlap the report directory: ${p.path(path)}`;
    assert.throws(() => guardArtifact(p.root, path, p.path("out/set")), { message });
  }
  assert.equal(guardArtifact(p.root, "out/set.xml", p.path("out/set")), p.path("out/set.xml"));
  assert.throws(
    () => guardArtifact(p.root, ".parity/plugins", p.path("out")),
    /Refusing unsafe coverage artifact path/,
  );
});

Deno.test("S011-FR-017 S011-FR-017.a an artifact that Parity did not make is left alone", async () => {
  using p = project({ "clover.xml": "mine", precious: "mine" });
  await assert.rejects(claim(p, "clover.xml"), {
    message: `Refusing to replace unowned coverage artifact: ${p.path("clover.xml")}`,
  });
  assert.deepEqual([p.list(), p.read("clover.xml")], [["clover.xml", "precious"], "mine"]);
  Deno.symlinkSync("precious", p.path("a.xml.parity-test-artifact"));
  await assert.rejects(claim(p, "a.xml"), /Refusing symlink component in coverage artifact/);
  assert.equal(p.read("precious"), "mine");
});

Deno.test("S011-FR-004.c S011-FR-017.b an old artifact beneath .parity is replaced", async () => {
  using p = project({ ".parity/tmp/a.xml": "old" });
  using _claim = await claim(p, ".parity/tmp/a.xml");
  assert.deepEqual(p.list(".parity/tmp"), ["a.xml.parity-test-artifact"]);
});

Deno.test("S011-FR-017.c elsewhere, a marker lets a later run replace the artifact", async () => {
  using p = project({ "out/old.xml": "", "out.parity-test-artifact": MARKER });
  {
    using _claim = await claim(p, "out");
    assert.deepEqual([p.list("out"), p.read("out.parity-test-artifact")], [[], MARKER]);
  }
  assert.deepEqual(p.list(), []);
});

Deno.test("another report set is never an artifact", () => {
  using p = project({ ".parity/kept/index.json": { version: 1, kind: "parity-per-test-coverage", reports: [] } });
  assert.throws(() => guardArtifact(p.root, ".parity/kept", p.path("out")), /Refusing to replace a report set/);
});
