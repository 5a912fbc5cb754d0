import assert from "node:assert/strict";
import { loadConfig } from "../../src/config/load.ts";
import { reportPathOf } from "../../src/coverage/report_set_manifest.ts";
import { ReportSetWriter } from "../../src/coverage/report_set_writer.ts";
import { openSuite } from "../../src/record/open_suite.ts";
import { suitesOf } from "../../src/record/suites.ts";
import { shop } from "../shop.ts";

const lines = (covered) => ({ executableCount: 2, executable: [1, 2], covered });

/** Records a suite through a runner that is only a table: each test's name, and the lines that it hands over. */
async function recordThrough(p, table) {
  const log = [];
  const open = (context) => ({
    tests: Object.keys(table),
    plan: (tests) => [{
      tests,
      run({ started, finished }) {
        context.notice("running");
        for (const test of tests) {
          started(test);
          finished({ test, outcome: table[test] ? "pass" : "skip" });
          if (table[test]) context.measured(test, new Map(Object.entries(table[test])));
        }
      },
    }],
    measureUnloaded: (loaded) => (log.push([...loaded]), new Map([["unloaded", lines([])]])),
    close: () => log.push(`closed after abort: ${context.signal.aborted}`),
  });
  const [suite] = await suitesOf(loadConfig({ config: p.config }), {});
  const builtIn = {
    ...suite,
    settings: { ...suite.settings, runner: "table" },
    kind: { open, emptyCoverageHint: "Install it." },
  };
  const writer = new ReportSetWriter(p.path("set"), p.root);
  {
    await using opened = await openSuite(builtIn, {
      root: p.root,
      writer,
      options: { onEvent: ({ type }) => log.push(type) },
    });
    await opened.run(opened.tests);
    await opened.measureUnloaded();
  }
  return { log, sources: [...writer.measured.keys()] };
}

Deno.test("a built-in runner's reports hold touched sources only, and every test has one", async () => {
  using p = shop();
  const { log, sources } = await recordThrough(p, {
    t: { touched: lines([1, 1]), untouched: lines([]), t: lines([1, 2]) },
    skipped: null,
  });
  assert.deepEqual(p.json(`set/${reportPathOf("t")}`).files.map(({ path }) => path), ["touched"]);
  assert.deepEqual(p.json(`set/${reportPathOf("skipped")}`), { version: 1, test: "Skipped", files: [] });
  assert.deepEqual(sources, ["touched", "untouched", "unloaded"]);
  assert.deepEqual(log, [
    "notice",
    "start",
    "result",
    "start",
    "result",
    ["touched", "untouched"],
    "closed after abort: true",
  ]);
});

Deno.test("a run that finds no test, or measures nothing, is an error with its remedy", async () => {
  using p = shop();
  await assert.rejects(recordThrough(p, {}), /The table runner found no test/);
  await assert.rejects(recordThrough(p, { t: { a: lines([]) } }), {
    message: /no line of any source was measured/,
    hint: "Install it.",
  });
});
