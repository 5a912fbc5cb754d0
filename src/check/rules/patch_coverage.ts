import { countLines, difference, intersection } from "../../coverage/lines.ts";
import { percentOf } from "../../coverage/model.ts";
import type { Rule } from "../rule.ts";
import { againstMinimum, lacksAttribution, NOT_APPLICABLE, PERCENT } from "./verdicts.ts";

const LABEL = "Patch coverage";

export const patchCoverage: Rule<{ min: number; owner_only?: boolean }> = {
  name: "patch-coverage",
  columns: ["Patch"],
  parameters: { min: { ...PERCENT, required: true }, owner_only: { type: "boolean" } },
  evaluate(facts, { min, owner_only }) {
    const { changedLines, state, coveredLines } = facts;
    if (!changedLines?.length || state === "empty") return NOT_APPLICABLE;
    if (owner_only && !facts.hasAttribution) return lacksAttribution(LABEL, facts);
    if (state === "unloaded") {
      const figure = { label: LABEL, percent: 0, missedCount: countLines(changedLines), missed: undefined };
      return againstMinimum(facts, figure, min);
    }

    const isFullyCovered = countLines(coveredLines) === facts.executableCount;
    const executable = facts.executableLines ?? (isFullyCovered ? coveredLines : undefined);
    if (!executable) {
      const error = `${LABEL} cannot be measured: this ${facts.format} report does not say which lines are executable`;
      return { passed: false, value: "-", error };
    }
    const patch = intersection(owner_only ? difference(executable, facts.linesBeyondOwners) : executable, changedLines);
    if (patch.length === 0) return NOT_APPLICABLE;
    const missed = difference(patch, owner_only ? facts.matchedLines : coveredLines);
    const missedCount = countLines(missed);
    const percent = percentOf(countLines(patch) - missedCount, countLines(patch));
    return againstMinimum(facts, { label: LABEL, percent, missedCount, missed }, min);
  },
};
