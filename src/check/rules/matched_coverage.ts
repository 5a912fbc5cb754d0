import { countLines, difference, union } from "../../coverage/lines.ts";
import { percentOf } from "../../coverage/model.ts";
import type { Rule, SourceFacts } from "../rule.ts";
import { againstMinimum, lacksAttribution, NOT_APPLICABLE, PERCENT } from "./verdicts.ts";

const LABEL = "Matched coverage";

/** The share of a source's lines that its owners cover, where that means something. */
export function matchedPercentOf(facts: SourceFacts): number | undefined {
  if (facts.owners.length === 0 || facts.state === "empty" || !facts.hasAttribution) return undefined;
  return facts.state === "unloaded" ? 0 : percentOf(countLines(facts.matchedLines), askedCount(facts));
}

function askedCount({ executableCount, linesBeyondOwners }: SourceFacts): number {
  return executableCount - countLines(linesBeyondOwners);
}

export const matchedCoverage: Rule<{ min?: number }> = {
  name: "matched-coverage",
  columns: ["Match"],
  parameters: { min: PERCENT },
  evaluate(facts, { min }) {
    const { owners, state, executableLines, coveredLines, matchedLines, linesBeyondOwners } = facts;
    const percent = matchedPercentOf(facts);
    if (percent === undefined) {
      return min && owners.length > 0 && state !== "empty" ? lacksAttribution(LABEL, facts) : NOT_APPLICABLE;
    }
    const missedCount = askedCount(facts) - countLines(matchedLines);
    const missed = difference(executableLines ?? coveredLines, union(matchedLines, linesBeyondOwners));
    return againstMinimum(facts, { label: LABEL, percent, missedCount, missed }, min);
  },
};
