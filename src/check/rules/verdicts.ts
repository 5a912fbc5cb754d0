import type { Lines } from "../../coverage/lines.ts";
import type { Parameter, RuleResult, SourceFacts } from "../rule.ts";

export const NOT_APPLICABLE: RuleResult = { passed: true, value: "-" };
export const PERCENT: Parameter = { type: "number", min: 0, max: 100 };
export const UNLOADED = "no test loaded this file";

export interface Figure {
  /** What the message calls it, as in `Matched coverage`. */
  readonly label: string;
  readonly percent: number;
  readonly missedCount: number;
  readonly missed: Lines | undefined;
}

/** Compares a figure with its minimum, if there is one. Equality passes. */
export function againstMinimum(facts: SourceFacts, figure: Figure, min: number | undefined): RuleResult {
  const { label, percent, missedCount, missed } = figure;
  const value = `${percent}%`;
  if (min === undefined || percent >= min) return { passed: true, value };
  const cause = facts.state === "unloaded" && facts.hasAttribution ? `: ${UNLOADED}` : "";
  const error = `${label} ${value} is below minimum ${min}%${cause}`;
  return { passed: false, value, error, score: percent, missed: missedCount, lines: missed };
}

export function lacksAttribution(label: string, { format }: SourceFacts): RuleResult {
  const error = `${label} cannot be measured: the ${format} format has no attribution. Use "parity test"`;
  return { passed: false, value: "-", error };
}
