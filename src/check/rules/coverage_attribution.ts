import type { Rule } from "../rule.ts";

export const coverageAttribution: Rule<{ show_names?: boolean }> = {
  name: "coverage-attribution",
  columns: ["#", "Other"],
  parameters: { show_names: { type: "boolean" } },
  evaluate({ coveringTests }) {
    const counts = [coveringTests.length, coveringTests.filter(({ isOwner }) => !isOwner).length];
    return { passed: true, value: counts.join("|"), cells: counts.map((count) => count > 0 ? String(count) : "-") };
  },
};
