import assert from "node:assert/strict";
import { previousFolderOf, readReportSet } from "../../src/coverage/report_set.ts";
import { reportPathOf } from "../../src/coverage/report_set_manifest.ts";
import { ReportSetWriter } from "../../src/coverage/report_set_writer.ts";
import { project } from "../project.ts";
import { warnings } from "../shop.ts";

/** A set in which each test, given as `[path, identifier, covered]`, measured two lines of `a`. */
function measured(...tests) {
  const p = project({ a: "", t1: "", t2: "" });
  const writer = new ReportSetWriter(p.path("set"), p.root);
  writer.expect({ sources: ["a"], tests: ["t1", "t2"] });
  for (const [path, name, covered] of tests) {
    writer.addReport(path, name, new Map([["a", { executableCount: 2, covered }]]));
  }
  writer.finish();
  return { ...p, readSet: (onWarning) => readReportSet(p.path("set"), p.root, onWarning) };
}

Deno.test("S011-FR-016.e a test with no covered line does not cover the file", () => {
  using p = measured(["t1", "One", [1, 1]], ["t2", "Two", []]);
  assert.deepEqual([...p.readSet().files.get("a").byTest], [["One", [1, 1]]]);
});

Deno.test("tests that share an identifier stay apart, and coverage never passes 100%", () => {
  using p = measured(["t1", "Same", [1, 2]], ["t2", "Same", [3, 4]]);
  const { sources: _, ...older } = p.json("set/index.json");
  assert.deepEqual([...p.readSet().testFiles], [["Same", "t1"], ["t2", "t2"]]);
  p.write({ "set/index.json": older });
  const { executableCount, covered } = p.readSet().files.get("a");
  assert.deepEqual([executableCount, covered], [4, [1, 4]]);
});

Deno.test("a set is refused once a source or a test has changed", () => {
  for (const path of ["a", "t2"]) {
    using p = measured(["t1", "One", [1, 1]], ["t2", "Two", []]);
    p.write({ [path]: "edited" });
    assert.throws(p.readSet, { message: new RegExp(`is stale: 1 file changed since it was measured: ${path}$`) });
  }
});

Deno.test("a skipped report is named, a missing test is known, and a set of nothing is refused", () => {
  using p = measured(["t1", "One", [1, 1]]);
  const { all, onWarning } = warnings();
  Deno.removeSync(p.path(`set/${reportPathOf("t1")}`));
  assert.deepEqual(p.readSet(onWarning).unmeasuredTests, ["t2"]);
  assert.match(all.join(), /^Skipped the report "reports\/\w+\.json" in .*: it is missing\.$/);
  using empty = measured();
  assert.throws(empty.readSet, /index\.json: its reports measure no source/);
});

Deno.test("between the two renames of a publication, the old set is read", () => {
  using p = measured(["t1", "One", [1, 1]]);
  Deno.renameSync(p.path("set"), previousFolderOf(p.path("set")));
  assert.deepEqual(p.readSet().files.get("a").covered, [1, 1]);
  assert.equal(readReportSet(p.path("other"), p.root), undefined);
});
