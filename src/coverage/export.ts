import { posix } from "node:path";
import { escapeXml } from "../output/escape.ts";
import { ParityError } from "../system/errors.ts";
import { sortedByPath } from "../system/paths.ts";
import { countLines, type Lines, listLines, union } from "./lines.ts";
import type { Measurement } from "./model.ts";

interface KnownFile {
  readonly path: string;
  readonly executable: Lines;
  readonly covered: Lines;
}

/** The files that have lines, sorted. A consumer counts the lines it is given, so each missed one must be known. */
function knownFiles(files: Measurement): KnownFile[] {
  return sortedByPath(files).filter(([, file]) => file.executableCount > 0).map(([path, file]) => {
    const executable = union(file.executable ?? [], file.covered);
    if (countLines(executable) >= file.executableCount) return { path, executable, covered: file.covered };
    throw new ParityError(`Cannot export ${path}: the coverage says how many of its lines are missed, but not which`, {
      hint: "Measure with a format that lists missed lines, such as Clover or LCOV, and run `parity test` again.",
    });
  });
}

function hitsOf({ executable, covered }: KnownFile): [line: number, hits: number][] {
  const hit = new Set(listLines(covered));
  return listLines(executable).map((line) => [line, Number(hit.has(line))]);
}

function lcovRecord(file: KnownFile): string {
  if (/[\r\n]/.test(file.path)) {
    throw new ParityError(
      `Cannot export ${JSON.stringify(file.path)}: LCOV has no way to write a line break in a path`,
      {
        hint: "Rename the file, or export Cobertura.",
      },
    );
  }
  const lines = hitsOf(file).map(([line, hits]) => `DA:${line},${hits}\n`).join("");
  return `SF:${file.path}\n${lines}LF:${countLines(file.executable)}\nLH:${countLines(file.covered)}\nend_of_record\n`;
}

function toLcov(files: Measurement): string {
  return knownFiles(files).map(lcovRecord).join("");
}

function total(files: readonly KnownFile[], key: "executable" | "covered"): number {
  return files.reduce((sum, file) => sum + countLines(file[key]), 0);
}

/** The rate is rounded down, so that only full coverage is 1. */
function rates(files: readonly KnownFile[]): string {
  const executable = total(files, "executable");
  const rate = executable === 0 ? 1 : Math.floor(total(files, "covered") * 10_000 / executable) / 10_000;
  return `line-rate="${rate}" branch-rate="0" complexity="0"`;
}

function coberturaClass(file: KnownFile): string {
  // The whole path is the name too, because some consumers merge classes of one name.
  const path = escapeXml(file.path);
  return [
    `        <class name="${path}" filename="${path}" ${rates([file])}>`,
    "          <methods/>",
    "          <lines>",
    ...hitsOf(file).map(([line, hits]) => `            <line number="${line}" hits="${hits}"/>`),
    "          </lines>",
    "        </class>",
  ].join("\n");
}

function toCobertura(measurement: Measurement, root: string): string {
  const files = knownFiles(measurement);
  const packages = sortedByPath(Map.groupBy(files, ({ path }) => posix.dirname(path)));
  const totals = `lines-covered="${total(files, "covered")}" lines-valid="${total(files, "executable")}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<coverage ${rates(files)} ${totals} branches-covered="0" branches-valid="0" version="parity" timestamp="0">`,
    `  <sources><source>${escapeXml(root)}</source></sources>`,
    "  <packages>",
    ...packages.flatMap(([folder, members]) => [
      `    <package name="${escapeXml(folder.replaceAll("/", "."))}" ${rates(members)}>`,
      "      <classes>",
      ...members.map(coberturaClass),
      "      </classes>",
      "    </package>",
    ]),
    "  </packages>",
    "</coverage>\n",
  ].join("\n");
}

/** Writers of merged coverage. The same input gives the same bytes, and a covered line has one hit. */
export const EXPORT_FORMATS: Readonly<Record<"lcov" | "cobertura", (files: Measurement, root: string) => string>> = {
  lcov: toLcov,
  cobertura: toCobertura,
};
