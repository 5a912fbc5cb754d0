import { posix } from "node:path";
import type { RuleReport, SourceReport, StructureReport } from "../check/report.ts";
import { escapeTerminal } from "../output/escape.ts";
import { type Cell, drawGrid } from "../output/grid.ts";
import type { Paint, Tone } from "../output/style.ts";
import { wrap } from "../output/width.ts";
import { comparePaths, joinPath, pathBeneath } from "../system/paths.ts";

export interface TableStyle {
  readonly paint: Paint;
  readonly maxWidth: number;
}

export function banner(title: string, { paint }: TableStyle): string[] {
  return ["", paint("strong", escapeTerminal(title))];
}

/** A grid of some of a structure's sources, and beneath it what each failure needs. */
export function drawStructure(
  structure: StructureReport,
  sources: readonly SourceReport[],
  style: TableStyle,
): string[] {
  const { name, sourcePath, testPath, columns } = structure;
  const folders = [`  Source: ${sourcePath}`, `  Tests:  ${testPath}`];
  const header = ["Source", "Test", ...columns.flat(), "OK"];
  const rows = rowsOf(structure, sources);
  const isBlank = (column: number): boolean => rows.every((row) => row[column]!.text === "-");
  // A test's name mostly repeats its source's, and the advice gives it where it matters.
  const spare = [...header.keys().filter(isBlank), header.indexOf("Test")];
  return [
    ...banner(`Structure: ${name}`, style),
    ...folders.map((line) => style.paint("quiet", escapeTerminal(line))),
    ...sources.length > 0 ? drawGrid(header, rows, { ...style, spare }) : [],
    ...sources.flatMap((source) => detailsOf(source, style)),
  ];
}

function rowsOf({ sourcePath, columns }: StructureReport, sources: readonly SourceReport[]): Cell[][] {
  const sourceFolder = joinPath(sourcePath);
  const byFolder = Map.groupBy(sources, ({ source }) => posix.parse(pathBeneath(sourceFolder, source) ?? source).dir);
  const dashes = ["Test", ...columns.flat(), "OK"].map((): Cell => ({ text: "-", tone: "quiet" }));
  return [...byFolder].sort(([left], [right]) => comparePaths(left, right)).flatMap(([folder, members]) => {
    const indent = folder === "" ? "" : "  ";
    const rows = members.map(({ source, test, owners, rules, passed }): Cell[] => [
      { text: indent + posix.basename(source) },
      { text: indent + posix.basename(test) + (owners.length > 1 ? ` +${owners.length - 1}` : "") },
      ...rules.flatMap((result, index) => cellsOf(result, columns[index]!)),
      passed ? { text: "Y", tone: "good" } : { text: "N", tone: "bad" },
    ]);
    return folder === "" ? rows : [[{ text: `${folder}/`, tone: "strong" }, ...dashes], ...rows];
  });
}

function cellsOf(
  { value, cells = [value], passed, enforced, baselined }: RuleReport,
  headers: readonly string[],
): Cell[] {
  return headers.map((header, index) => {
    const text = String(cells[index] ?? "");
    const needsCare = baselined || header === "Other" || (!passed && !enforced);
    const tone: Tone = passed && text === "-" ? "quiet" : needsCare ? "caution" : passed ? "good" : "bad";
    return { text: baselined ? `${text}*` : text, tone };
  });
}

function detailsOf(
  { source, passed, rules, advice, tests = [] }: SourceReport,
  { paint, maxWidth }: TableStyle,
): string[] {
  const lines = [
    ...rules.flatMap(({ passed, error }) => passed || !error ? [] : [error]),
    ...advice,
    ...tests.length > 0 ? ["Covered by:", ...tests.map((test) => `  ${test}`)] : [],
  ];
  if (lines.length === 0) return [];
  return [
    "",
    paint(passed ? "strong" : "bad", escapeTerminal(source)),
    ...lines.flatMap((line) => wrap(`  ${escapeTerminal(line)}`, maxWidth, "    ")),
  ];
}
