import { Fault, located } from "../fault.ts";
import { countLines } from "../lines.ts";
import { correctedPercent, type Entry, FileBuilder, type Listing } from "../listing.ts";
import type { FileCoverage } from "../model.ts";
import {
  type JsonObject,
  lineCount,
  lineNumber,
  listOf,
  objectOf,
  optionalPercent,
  pathText,
  testName,
} from "../values.ts";

function linesOfFile(file: JsonObject): FileCoverage {
  const lines = new FileBuilder();
  for (const item of listOf(file.lines ?? [], "lines")) {
    const { line: number, coveredBy } = objectOf(item, "each of lines");
    const line = lineNumber(number);
    const tests = listOf(coveredBy ?? [], "coveredBy");
    lines.add(line, tests.length > 0);
    for (const test of tests) lines.credit(testName(test), line);
  }
  return lines.build();
}

/** Whether only a percentage is known of a file. That is not the same as having nothing to execute. */
function isPercentOnly(file: JsonObject): boolean {
  const listsLines = Array.isArray(file.lines) && file.lines.length > 0;
  const isEmpty = lineCount(file.totalExecutableLines ?? 1) === 0;
  return !listsLines && !isEmpty &&
    (!file.lines ? file.coveragePercent !== undefined : !!optionalPercent(file.coveragePercent));
}

function entryOf(file: JsonObject): Entry {
  // A report of a report set has the same outline, and would read as covering nothing.
  if (file.coveredLines && !file.lines) throw new Fault("it belongs to a report set", "Name the set's folder instead.");
  const listed = linesOfFile(file);
  const total = lineCount(file.totalExecutableLines ?? listed.executableCount);
  const executableCount = Math.max(total, countLines(listed.covered));
  const executable = executableCount === listed.executableCount ? listed.executable : undefined;
  const coverage = { ...listed, executableCount, executable };
  const stated = optionalPercent(file.coveragePercent);
  return {
    reference: { kind: "file", path: pathText(file.path) },
    coverage: { ...coverage, statedPercent: isPercentOnly(file) ? stated : correctedPercent(stated, [coverage]) },
  };
}

export function read({ json = {} }: { json: JsonObject | undefined }): Listing {
  let hasAllLines = true;
  const entries = listOf(json.files, "files").map((item, index) => {
    try {
      const file = objectOf(item, "the entry");
      hasAllLines &&= !isPercentOnly(file);
      return entryOf(file);
    } catch (error) {
      throw located(error, `files[${index}]`);
    }
  });
  const stated = optionalPercent(json.globalPercent);
  const statedPercent = hasAllLines ? correctedPercent(stated, entries.map(({ coverage }) => coverage)) : stated;
  return { entries, hasAttribution: true, statedPercent };
}
