import { join } from "node:path";
import { readText } from "../../system/files.ts";
import { declaredLinks, LINKER_NAMES } from "../linkers/linkers.ts";
import type { Rule } from "../rule.ts";
import { NOT_APPLICABLE } from "./verdicts.ts";

export const enforceCoverageLink: Rule<{ linkers?: string[]; attribute?: string }> = {
  name: "enforce-coverage-link",
  columns: ["Link"],
  parameters: { linkers: { type: "array", oneOf: ["auto", ...LINKER_NAMES] }, attribute: { type: "string" } },
  async evaluate({ root, owners, identifier }, parameters) {
    if (owners.length === 0) return NOT_APPLICABLE;
    for (const owner of owners) {
      const links = await declaredLinks(readText(join(root, owner)), { linkers: [], ...parameters });
      if (links?.includes(identifier)) continue;
      const problem = !links
        ? "No compatible linker for this test file"
        : links.length === 0
        ? "Missing coverage declaration (no covers/CoversClass found)"
        : `Covers [${links.join(", ")}], expected [${identifier}]`;
      return { passed: false, value: "N", error: owners.length > 1 ? `${owner}: ${problem}` : problem };
    }
    return { passed: true, value: "Y" };
  },
};
