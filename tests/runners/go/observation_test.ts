import assert from "node:assert/strict";
import { observationOf } from "../../../src/runners/go/observation.ts";
import { project } from "../../project.ts";

Deno.test("reads are vouched for only with a log, and lines only if nothing runs after the profile", () => {
  using p = project();
  const modules = [p.path("a.go"), p.path("b.go")];
  const run = { root: p.root, cwd: p.root, folder: p.root, lines: new Map([["a.go", {}]]) };
  const of = (facts) => observationOf({ modules, files: [], directories: [], logsAllReads: true, ...facts }, run);
  assert.deepEqual([of().traces, of().unmeasured], [["modules"], [p.path("b.go")]]);
  p.write({ "test.log": "# test log\n" });
  assert.deepEqual([of().traces, of({ logsAllReads: false }).traces], [["modules", "reads"], ["modules"]]);
  assert.deepEqual(of({ tearsDown: true }).unmeasured, modules);
});
