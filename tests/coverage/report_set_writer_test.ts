import assert from "node:assert/strict";
import { reportPathOf } from "../../src/coverage/report_set_manifest.ts";
import { ReportSetWriter } from "../../src/coverage/report_set_writer.ts";
import { contentHash } from "../../src/system/hashes.ts";
import { project } from "../project.ts";

const lines = (covered) => new Map([["a", { executableCount: 3, executable: [1, 3], covered }]]);

Deno.test("S011-FR-006.b S011-FR-007 S011-FR-007.a S011-FR-007.b S011-FR-007.c the manifest lists each report in order", () => {
  using p = project({ a: "before", helper: "", unloaded: "", t1: "", t2: "" });
  const [hash, blank] = ["a", "t1"].map((name) => contentHash(p.path(name)));
  const writer = new ReportSetWriter(p.path("set"), p.root);
  writer.expect({ sources: ["a", "unloaded"], tests: ["t1", "t2"] });
  assert.deepEqual(writer.expectSupport(["a", "t1", "helper"]), ["helper"]);
  p.write({ a: "edited while tests ran" });
  writer.addReport("t2", "Two", lines([1, 1]));
  writer.addReport("t1", "One", lines([2, 2]));
  writer.finish();
  assert.deepEqual(p.json("set/index.json"), {
    version: 1,
    kind: "parity-per-test-coverage",
    reports: [{ test: "One", path: reportPathOf("t1") }, { test: "Two", path: reportPathOf("t2") }],
    sources: {
      a: { hash, totalExecutableLines: 3, executableLines: "1-3" },
      helper: { hash: blank, role: "support" },
      t1: { hash: blank, role: "test" },
      t2: { hash: blank, role: "test" },
      unloaded: { hash: blank },
    },
  });
  assert.deepEqual([writer.isTest("t1"), writer.hasReport("a"), writer.measured.get("a").covered], [true, false, [
    1,
    2,
  ]]);
});

Deno.test("a test that is measured twice gets the union", () => {
  using p = project();
  const writer = new ReportSetWriter(p.path("set"), p.root);
  writer.addReport("t", "T", lines([1, 1]));
  writer.addReport("t", "T", lines([3, 3]));
  assert.deepEqual(p.json(`set/${reportPathOf("t")}`).files, [{
    path: "a",
    totalExecutableLines: 3,
    coveredLines: [1, 3],
  }]);
});

Deno.test("a listing that covers something outranks one that does not, in either order", () => {
  using p = project();
  const guess = new Map([["a", { executableCount: 9, executable: [1, 9], covered: [] }]]);
  for (const order of [[guess, lines([1, 1])], [lines([1, 1]), guess]]) {
    const writer = new ReportSetWriter(p.path("set"), p.root);
    for (const files of order) writer.addSources(files);
    assert.deepEqual(writer.measured, lines([1, 1]));
  }
});

Deno.test("a report that did not change shares its file with the previous set, which no later write alters", () => {
  using p = project({ a: "" });
  const write = (folder, previous, reports) => {
    const writer = new ReportSetWriter(p.path(folder), p.root, previous && p.path(previous));
    for (const [test, covered] of reports) writer.addReport(test, "T", lines(covered));
  };
  const tests = ["same", "changed", "grown"];
  write("old", undefined, tests.map((test) => [test, [1, 1]]));
  write("new", "old", [["same", [1, 1]], ["changed", [2, 2]], ["grown", [1, 1]], ["grown", [3, 3]], ["added", [1, 1]]]);
  const coveredIn = (folder) => tests.map((test) => p.json(`${folder}/${reportPathOf(test)}`).files[0].coveredLines);
  assert.deepEqual([coveredIn("old"), coveredIn("new")], [[[1], [1], [1]], [[1], [2], [1, 3]]]);
  assert.deepEqual(tests.map((test) => Deno.statSync(p.path(`new/${reportPathOf(test)}`)).nlink), [2, 1, 1]);
});
