import assert from "node:assert/strict";
import { reportPathOf } from "../../src/coverage/report_set_manifest.ts";
import { ReportSetWriter } from "../../src/coverage/report_set_writer.ts";
import { loadConfig } from "../../src/config/load.ts";
import { SuiteReports } from "../../src/record/suite_reports.ts";
import { suitesOf } from "../../src/record/suites.ts";
import { lines, tableTill } from "./table_runner.ts";

Deno.test("a built-in runner's reports hold touched sources only, and the shortest listing of an unloaded one stands", async () => {
  using p = tableTill({});
  const [suite] = await suitesOf(loadConfig({ config: p.config }), {});
  const writer = new ReportSetWriter(p.path("set"), p.root);
  writer.expect({ sources: [], tests: ["t", "failed"] });
  const reports = new SuiteReports(suite, writer);
  reports.add("t", new Map(Object.entries({ touched: lines([1, 1]), untouched: lines([]), t: lines([1, 2]) })));
  reports.addFailure("failed");
  const unloaded = reports.addUnloaded(
    ...[3, 2, 4].map((count) => new Map([["idle", lines([], count)], ["touched", lines([])]])),
  );
  writer.finish();
  assert.deepEqual(p.json(`set/${reportPathOf("t")}`).files.map(({ path }) => path), ["touched"]);
  assert.deepEqual([[...reports.loaded], [...unloaded]], [["touched", "untouched"], [["idle", lines([], 2)]]]);
  assert.deepEqual([p.json(`set/${reportPathOf("failed")}`).files, p.json("set/index.json").sources.failed.failed], [
    [],
    true,
  ]);
});
