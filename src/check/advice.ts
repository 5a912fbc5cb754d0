import { countLines, difference, intersection, type Lines, NO_LINES, rangesOf, union } from "../coverage/lines.ts";
import { percentOf } from "../coverage/model.ts";
import { counted, shortened } from "../output/wording.ts";
import { comparePaths } from "../system/paths.ts";
import type { RuleReport } from "./report.ts";
import type { SourceFacts } from "./rule.ts";
import { UNLOADED } from "./rules/verdicts.ts";

const MAX_RANGES = 12;
const MAX_OTHER_TESTS = 3;

/** What to do about a source that failed these rules. */
export function adviceFor(facts: SourceFacts, failures: readonly RuleReport[]): string[] {
  const isAboutLines = failures.some(({ score, lines }) => score !== undefined || lines !== undefined);
  const unloaded = failures.some(({ error }) => error?.endsWith(UNLOADED)) ? [] : [`Cause: ${UNLOADED}`];
  return [
    ...facts.owners.length === 0 ? withoutOwner(facts) : [],
    ...!isAboutLines ? [] : facts.state === "unloaded" ? unloaded : aboutLines(facts, failures),
  ];
}

function withoutOwner(facts: SourceFacts): string[] {
  if (facts.state === "empty") return [`It has nothing to execute: exclude it, or add ${facts.test}`];
  const [best] = otherTests(facts, facts.coveredLines);
  const share = best && percentOf(countLines(best.lines), facts.executableCount);
  return [`Add ${facts.test}`, ...best ? [`${best.test} covers it best (${share}%)`] : []];
}

function aboutLines(facts: SourceFacts, failures: readonly RuleReport[]): string[] {
  const { owners, hasAttribution, executableLines, coveredLines, matchedLines } = facts;
  const describe = (lines: Lines): string => describeLines(lines, executableLines);
  const missed = failures.reduce((all, { lines = NO_LINES }) => union(all, lines), NO_LINES);
  const uncovered = difference(missed, coveredLines);
  const unplaced = executableLines ? 0 : facts.executableCount - countLines(coveredLines);
  const others = otherTests(facts, difference(missed, matchedLines))
    .map(({ test, lines }) => `${test} covers ${describe(lines)}`);
  const misses = `${owners.join(" and ")} ${owners.length > 1 ? "miss" : "misses"} ${describe(missed)}`;
  return [
    ...hasAttribution && owners.length > 0 && missed.length > 0 ? [misses] : [],
    ...shortened(others, MAX_OTHER_TESTS),
    ...uncovered.length > 0 ? [`No test covers ${describe(uncovered)}`] : [],
    ...unplaced > 0 ? [`No test covers ${counted(unplaced, "line")} that this report does not place`] : [],
  ];
}

/** The tests other than the owners that cover some of `wanted`, those that cover most first. */
function otherTests({ coveringTests }: SourceFacts, wanted: Lines): { test: string; lines: Lines }[] {
  const byTest = new Map<string, Lines>();
  for (const { test, isOwner, lines } of coveringTests) {
    const shared = isOwner ? NO_LINES : intersection(lines, wanted);
    if (shared.length > 0) byTest.set(test, union(byTest.get(test) ?? NO_LINES, shared));
  }
  return [...byTest].map(([test, lines]) => ({ test, lines, count: countLines(lines) }))
    .sort((left, right) => right.count - left.count || comparePaths(left.test, right.test));
}

/** `line 3`, `lines 3-9, 14`. A range runs on over lines that hold no code. */
function describeLines(lines: Lines, executable: Lines | undefined): string {
  const [first, last] = [lines[0] ?? 0, lines.at(-1) ?? 0];
  const spans = executable ? difference([first, last], difference(executable, lines)) : lines;
  const parts = rangesOf(lines);
  let next = 0;
  const ranges = rangesOf(spans).flatMap(([, end]) => {
    const start = next;
    while (next < parts.length && parts[next]![1] <= end) next++;
    return next > start ? [[...new Set([parts[start]![0], parts[next - 1]![1]])].join("-")] : [];
  });
  return `${first === last ? "line" : "lines"} ${shortened(ranges, MAX_RANGES).join(", ")}`;
}
