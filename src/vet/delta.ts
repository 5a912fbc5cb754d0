import { resolve } from "node:path";
import { countLines, difference, type Lines, NO_LINES, union } from "../coverage/lines.ts";
import { percentOf } from "../coverage/model.ts";
import {
  changedFiles,
  holdsManifest,
  outdatesAll,
  readManifest,
  testsByReport,
} from "../coverage/report_set_manifest.ts";
import { ReportReader } from "../coverage/report_set_reports.ts";
import { isFailure } from "../execution/results.ts";
import { counted, shortened } from "../output/wording.ts";
import { fileOfTest } from "../ownership/naming.ts";
import type { Examined } from "./examine.ts";
import type { Lab, Specimen } from "./lab.ts";
import type { Signals } from "./results.ts";
import { tracedBy } from "./reuse/inputs.ts";
import type { Measured } from "./reuse/records.ts";
import { allTests } from "./selection.ts";

export type Delta = Pick<Signals, "addedLines" | "coverageDeltaPct">;
type Covered = Measured["covered"];

const UNKNOWN: Delta = { addedLines: null, coverageDeltaPct: null };

/** For each test, the lines that none of the project's other tests executes. */
export async function deltasOf(lab: Lab, examined: readonly Examined[]): Promise<Delta[]> {
  const byTest = examined.some(({ findings }) => findings.covered.length > 0)
    ? await linesOfAllTests(lab, examined)
    : new Map<string, Covered>();
  const sizes = new Map<string, number>();
  const coverers = new Map<string, { test: string; lines: Lines }[]>();
  for (const [test, covered] of byTest ?? []) {
    for (const [source, { covered: lines, executableCount }] of covered) {
      sizes.set(source, Math.max(sizes.get(source) ?? 0, executableCount));
      coverers.getOrInsert(source, []).push({ test, lines });
    }
  }
  const total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  return examined.map(({ test, findings: { covered, stability } }) => {
    if (!byTest || stability === null) return UNKNOWN;
    let [addedLines, size] = [0, total];
    for (const [source, { covered: lines, executableCount }] of covered) {
      const others = (coverers.get(source) ?? []).filter((other) => other.test !== test);
      addedLines += countLines(difference(lines, others.reduce((all, other) => union(all, other.lines), NO_LINES)));
      if (!sizes.has(source)) size += executableCount;
    }
    return { addedLines, coverageDeltaPct: addedLines > 0 ? percentOf(addedLines, size) : 0 };
  });
}

/** Takes each test's lines from this run, an earlier one or the report set, and measures the rest. */
async function linesOfAllTests(lab: Lab, examined: readonly Examined[]): Promise<Map<string, Covered> | undefined> {
  const ran = examined.filter(({ candidate }) => !candidate);
  const byTest = new Map(ran.map(({ test, findings }) => [test, findings.covered]));
  const others = (await allTests(lab)).filter(({ test }) => !byTest.has(test));
  const reported = others.length > 0 ? freshReports(lab) : undefined;
  const unmeasured: Specimen[] = [];
  for (const specimen of others) {
    const { test, suite } = specimen;
    const covered = reported?.get(test) ??
      (await lab.records.read("lines", suite, test) ?? await lab.records.read("findings", suite, test))?.covered;
    if (covered) byTest.set(test, covered);
    else unmeasured.push(specimen);
  }
  if (unmeasured.length === 0) return byTest;

  const lack = `the lines of ${counted(unmeasured.length, "other test")}`;
  if (lab.options.delta === false) return void lab.notice(`The coverage delta lacks ${lack}. Run "parity test" first.`);
  lab.notice(`Measuring ${lack} for the coverage delta. A fresh "parity test" or --no-delta spares this.`);
  for (const { test } of unmeasured) lab.options.onEvent?.({ type: "step", test, step: "coverage" });
  const failed: string[] = [];
  for (const [suite, group] of Map.groupBy(unmeasured, ({ suite }) => suite)) {
    const runner = await lab.plainRunner(suite);
    for (const [test, { result, covered, observations }] of await runner.run(group.map(({ test }) => test))) {
      const measured = isFailure(result)
        ? (failed.push(test), { covered: [] })
        : { covered: [...covered], traced: tracedBy(observations, runner.root) };
      byTest.set(test, measured.covered);
      await lab.records.write("lines", suite, test, measured);
    }
  }
  if (failed.length > 0) lab.notice(`These tests fail, so they cover nothing: ${shortened(failed, 3).join(", ")}.`);
  return byTest;
}

/** The reports whose test, sources and support files are all as they were measured. */
function freshReports({ config: { root, reports }, suites }: Lab): Map<string, Covered> | undefined {
  const folder = resolve(root, reports);
  if (!holdsManifest(folder)) return undefined;
  const manifest = readManifest(folder);
  const changed = new Set(changedFiles(manifest, root));
  if (outdatesAll(manifest, changed)) return undefined;
  const isSource = new Set(suites.flatMap(({ sources }) => sources));
  const reader = new ReportReader(folder);
  const tests = testsByReport(manifest);
  return new Map(manifest.reports.flatMap((entry) => {
    const test = tests.get(entry.path);
    const report = test === undefined || changed.has(fileOfTest(test)) ? "stale" : reader.read(entry);
    if (typeof report === "string") return [];
    const covered = [...report].filter(([path, lines]) => isSource.has(path) && lines.covered.length > 0);
    return covered.some(([path]) => changed.has(path)) ? [] : [[test!, covered]];
  }));
}
