import assert from "node:assert/strict";
import * as manifests from "../../src/coverage/report_set_manifest.ts";
import { contentHash } from "../../src/system/hashes.ts";
import { project } from "../project.ts";

const VALID = { version: 1, kind: "parity-per-test-coverage", reports: [] };

Deno.test("S011-FR-016 S011-FR-016.a a manifest needs its version, its kind and a list of reports", () => {
  for (const fault of [{ version: 2 }, { kind: "other" }, { reports: {} }]) {
    using p = project({ "index.json": { ...VALID, ...fault } });
    assert.equal(manifests.holdsManifest(p.root), false);
    assert.throws(() => manifests.readManifest(p.root), /Cannot read .*index\.json: a manifest has "version": 1/);
  }
  using p = project({ "index.json": { ...VALID, reports: [{ test: 42, path: "a" }], sources: { "../a": {} } } });
  assert.deepEqual(manifests.readManifest(p.root), { reports: [{ test: "42", path: "a" }], sources: new Map() });
});

Deno.test("a manifest reads back, and knows which of its files changed", () => {
  using p = project({ "a": "1", "b": "2", "t": "3", "gone": "4" });
  const record = (path, lines, role = undefined) => [path, { hash: contentHash(p.path(path)), role, lines }];
  const sources = new Map([
    record("a", { executableCount: 3, executable: [1, 2, 9, 9], covered: [] }),
    record("b", { executableCount: 0, executable: undefined, covered: [] }),
    record("gone", undefined),
    record("t", undefined, "test"),
  ]);
  p.write({ "index.json": manifests.formatManifest({ reports: [], sources }), "b": "edited" });
  Deno.removeSync(p.path("gone"));
  const manifest = manifests.readManifest(p.root);
  assert.deepEqual(manifest.sources, sources);
  assert.deepEqual(manifests.changedFiles(manifest, p.root), ["b", "gone"]);
  assert.deepEqual([...manifests.testsByReport(manifest)], [[manifests.reportPathOf("t"), "t"]]);
});

Deno.test("lines past the limit are not listed, and a name that is no text is empty", () => {
  const sources = { a: { totalExecutableLines: 2, executableLines: `1-${2 ** 53 - 1}` } };
  const reports = [{ test: { toString: 0 }, path: 1 }];
  using p = project({ "index.json": { version: 1, kind: "parity-per-test-coverage", reports, sources } });
  const manifest = manifests.readManifest(p.root);
  assert.deepEqual(manifest.sources.get("a").lines, { executableCount: 2, executable: undefined, covered: [] });
  assert.deepEqual(manifest.reports, [{ test: "", path: "1" }]);
});

Deno.test("a changed support file or file of re-exports outdates every report", () => {
  const records = { help: { role: "support" }, index: { lines: { executableCount: 0 } }, code: {} };
  const manifest = { sources: new Map(Object.entries(records)) };
  const outdated = Object.keys(records).filter((path) => manifests.outdatesAll(manifest, new Set([path])));
  assert.deepEqual(outdated, ["help", "index"]);
});
