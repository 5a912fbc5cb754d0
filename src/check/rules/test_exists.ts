import type { Rule } from "../rule.ts";
import { NOT_APPLICABLE } from "./verdicts.ts";

export const testExists: Rule<{ executable_only?: boolean }> = {
  name: "test-exists",
  columns: ["∃"],
  parameters: { executable_only: { type: "boolean" } },
  evaluate({ owners, state }, { executable_only }) {
    if (owners.length > 0) return { passed: true, value: "Y" };
    return executable_only && state === "empty"
      ? NOT_APPLICABLE
      : { passed: false, value: "N", error: "Test file not found" };
  },
};
