import { countLines, difference } from "../../coverage/lines.ts";
import type { Rule } from "../rule.ts";
import { againstMinimum, PERCENT } from "./verdicts.ts";

export const minimumCoverage: Rule<{ min: number }> = {
  name: "minimum-coverage",
  columns: ["Cov"],
  parameters: { min: { ...PERCENT, required: true } },
  evaluate(facts, { min }) {
    const { percent, executableCount, executableLines, coveredLines } = facts;
    const missedCount = executableCount - countLines(coveredLines);
    const missed = executableLines && difference(executableLines, coveredLines);
    return againstMinimum(facts, { label: "Coverage", percent, missedCount, missed }, min);
  },
};
