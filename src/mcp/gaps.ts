import { join } from "node:path";
import type { CheckOptions } from "../check/gate.ts";
import { failsSource } from "../check/judge.ts";
import { judgeSources } from "../check/judged_sources.ts";
import type { SourceFacts } from "../check/rule.ts";
import type { Config } from "../config/config.ts";
import { countLines, difference, formatLines, type Lines, linesOf, union } from "../coverage/lines.ts";
import { percentOf } from "../coverage/model.ts";
import { codeLinesOf } from "../syntax/code_lines.ts";
import { readText } from "../system/files.ts";
import { comparePaths } from "../system/paths.ts";
import type { Answer } from "./tool.ts";

/** A source whose owners miss lines. Without attribution, it is one that all tests together miss lines of. */
export interface Gap {
  readonly facts: SourceFacts;
  readonly missedCount: number;
  readonly failedRules: readonly string[];
}

/** The most missed lines first. `sources` are all that were judged. */
export async function findGaps(config: Config, options: CheckOptions): Promise<{ sources: string[]; gaps: Gap[] }> {
  const { sources } = await judgeSources(config, options);
  const gaps = sources.flatMap(({ facts, reports }) => {
    const missedCount = facts.state === "empty" ? 0 : facts.executableCount - countLines(settledLines(facts));
    const failedRules = reports.flatMap(({ rules }) => rules.filter(failsSource));
    return missedCount > 0 ? { facts, missedCount, failedRules: failedRules.map(({ rule }) => rule) } : [];
  });
  gaps.sort((left, right) =>
    right.missedCount - left.missedCount || comparePaths(left.facts.source, right.facts.source)
  );
  return { sources: sources.map(({ facts }) => facts.source), gaps };
}

export function showGap({ facts, missedCount, failedRules }: Gap, maxRanges: number): Answer {
  const { root, source, state, owners, test, executableCount, executableLines, coveredLines } = facts;
  const code = state === "unloaded" ? linesOf(codeLinesOf(readText(join(root, source)))) : executableLines;
  const missed = difference(code ?? coveredLines, settledLines(facts));
  const shown = missed.slice(0, maxRanges * 2);
  return {
    source,
    ...owners.length > 0 ? { owners } : { create_test: test },
    missed: missedCount,
    missed_lines: formatLines(shown),
    unlisted: missedCount - countLines(shown) || undefined,
    covered_pct: percentOf(executableCount - missedCount, executableCount),
    untested: executableCount - countLines(coveredLines),
    never_loaded: state === "unloaded" || undefined,
    failed_rules: failedRules.length > 0 ? failedRules : undefined,
  };
}

function settledLines({ hasAttribution, matchedLines, linesBeyondOwners, coveredLines }: SourceFacts): Lines {
  return hasAttribution ? union(matchedLines, linesBeyondOwners) : coveredLines;
}
