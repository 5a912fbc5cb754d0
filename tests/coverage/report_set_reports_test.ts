import assert from "node:assert/strict";
import { formatReport, ReportReader } from "../../src/coverage/report_set_reports.ts";
import { project } from "../project.ts";

const report = (changes = {}) => ({ version: 1, test: "T", files: [], ...changes });
const file = (path, totalExecutableLines, coveredLines) => ({ path, totalExecutableLines, coveredLines });

Deno.test("S011-FR-016.b a report outside reports/ is ignored", () => {
  using p = project({ "outside.json": report(), "reports/inside.json": report() });
  Deno.symlinkSync("../outside.json", p.path("reports/link.json"));
  const read = (path) => new ReportReader(p.root).read({ test: "T", path });
  for (const path of [p.path("reports/inside.json"), "reports/../outside.json", "reports/link.json", "outside.json"]) {
    assert.equal(read(path), "it lies outside reports/");
  }
  assert.deepEqual([read("reports/inside.json"), read("reports/gone.json")], [new Map(), "it is missing"]);
});

Deno.test("S011-FR-016.c a report needs its version, its test and a list of files", () => {
  for (
    const [fault, reason] of [[{ version: 2 }, /version/], [{ test: "U" }, /another test/], [{ files: {} }, /no list/]]
  ) {
    using p = project({ "reports/a.json": report(fault) });
    assert.match(new ReportReader(p.root).read({ test: "T", path: "reports/a.json" }), reason);
  }
});

Deno.test("S011-FR-016.d entries with a bad path or count are skipped, and bad lines dropped", () => {
  const files = [
    file("/a", 1, [1]),
    file("C:\\a", 1, [1]),
    file("a/../b", 1, [1]),
    file("c", 0, []),
    file("d", 1, [1, 2]),
    7,
  ];
  using p = project({ "reports/a.json": report({ files: [...files, file("./e", 2, [2, 2, 0, -1, 1])] }) });
  const read = new ReportReader(p.root).read({ test: "T", path: "reports/a.json" });
  assert.deepEqual(read, new Map([["e", { executableCount: 2, covered: [1, 2] }]]));
});

Deno.test("a report lists files in order, without those that have nothing to execute", () => {
  const files = {
    b: { executableCount: 4, covered: [3, 4] },
    c: { executableCount: 0, covered: [] },
    a: { executableCount: 1, covered: [] },
  };
  const expected = report({ files: [file("a", 1, []), file("b", 4, [3, 4])] });
  assert.equal(formatReport("T", new Map(Object.entries(files))), `${JSON.stringify(expected, null, 4)}\n`);
});
