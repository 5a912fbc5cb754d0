import type { CheckReport, SourceReport } from "../check/report.ts";
import { percentOf } from "../coverage/model.ts";
import { escapeTerminal } from "../output/escape.ts";
import { type Cell, drawGrid } from "../output/grid.ts";
import { counted, shortened } from "../output/wording.ts";
import { describeGlobal, describeSources } from "./check_verdict.ts";
import { banner, drawStructure, type TableStyle } from "./structure_table.ts";

/** With more sources than this, passing rows would bury the failures. */
const SMALL_PROJECT = 50;
const MAX_UNMATCHED = 20;
const NONE = "—";

/** The table that `check` prints. Unless `showsAll`, a big project's passing sources are only counted. */
export function checkTable(report: CheckReport, style: TableStyle, showsAll: boolean): string {
  const { global, passed, unmatchedTests } = report;
  const sources = report.structures.flatMap(({ sources }) => sources);
  const unmatched = shortened(unmatchedTests, showsAll ? Infinity : MAX_UNMATCHED);
  return [
    ...global.minimum === undefined ? [] : [style.paint(global.passed ? "good" : "bad", describeGlobal(global))],
    ...sources.length <= SMALL_PROJECT
      ? report.structures.flatMap((structure) => drawStructure(structure, structure.sources, style))
      : failuresFirst(report, style, showsAll),
    ...banner("Summary", style),
    ...drawGrid(["Coverage", "Value", "Required", "Status"], summaryRows(report, sources), style),
    ...unmatched.length === 0 ? [] : [
      "",
      style.paint("caution", "Tests that did not match any structure (e.g. wrong path/namespace):"),
      ...unmatched.map((test) => `  ${escapeTerminal(test)}`),
    ],
    "",
    style.paint(passed ? "good" : "bad", describeSources(report)),
    "",
  ].join("\n");
}

function failuresFirst({ structures }: CheckReport, style: TableStyle, showsAll: boolean): string[] {
  const hasFailure = ({ rules }: SourceReport): boolean => rules.some(({ passed }) => !passed);
  const draw = (isWanted: (source: SourceReport) => boolean): string[] =>
    structures.flatMap((structure) => {
      const sources = structure.sources.filter(isWanted);
      return sources.length > 0 ? drawStructure(structure, sources, style) : [];
    });
  const rest = structures.flatMap(({ sources }) => sources.filter((source) => !hasFailure(source)));
  if (showsAll || rest.some(({ tests }) => tests)) {
    return [
      ...draw(hasFailure),
      ...draw((source) => !hasFailure(source)),
    ];
  }
  const note = `Not shown: ${counted(rest.length, "passing source")}. List them with --all.`;
  return [...draw(hasFailure), ...rest.length > 0 ? ["", style.paint("quiet", note)] : []];
}

function summaryRows({ global }: CheckReport, sources: readonly SourceReport[]): Cell[][] {
  const row = (label: string, percent: number | undefined, required: string, passed: boolean | undefined): Cell[] => [
    { text: label },
    { text: percent === undefined ? NONE : `${percent.toFixed(2)}%` },
    { text: required },
    passed === undefined
      ? { text: NONE, tone: "quiet" }
      : passed
      ? { text: "OK", tone: "good" }
      : { text: "FAIL", tone: "bad" },
  ];
  const verdictOf = (name: string): boolean | undefined => {
    const results = sources.flatMap(({ rules }) => rules.filter(({ rule }) => rule === name));
    return results.length > 0 ? results.every(({ passed }) => passed) : undefined;
  };
  const percents = sources.flatMap(({ percent }) => percent ?? []);
  const matched = sources.flatMap(({ percent, matchedPercent }) => percent === undefined ? [] : matchedPercent ?? []);
  const matchedVerdict = verdictOf("matched-coverage");
  return [
    global.minimum === undefined
      ? row("Global", global.percent, NONE, undefined)
      : row("Global", global.percent, `${global.minimum}%`, global.passed),
    row("Per-file avg (all tests)", average(percents), NONE, undefined),
    row("Per-file min (all tests)", least(percents), "Per rule", verdictOf("minimum-coverage")),
    ...matchedVerdict === undefined
      ? []
      : [row("Per-file min (matching test only)", least(matched), "Per rule", matchedVerdict)],
  ];
}

function average(percents: readonly number[]): number | undefined {
  const hundredths = percents.reduce((sum, percent) => sum + Math.round(percent * 100), 0);
  return percents.length > 0 ? percentOf(hundredths, percents.length * 10_000) : undefined;
}

function least(percents: readonly number[]): number | undefined {
  return percents.length > 0 ? percents.reduce((left, right) => Math.min(left, right)) : undefined;
}
