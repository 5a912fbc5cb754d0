import { messageOf, ParityError } from "../system/errors.ts";
import { sortedPaths } from "../system/paths.ts";
import { adviceFor } from "./advice.ts";
import type { Baseline } from "./baseline.ts";
import type { RuleReport, SourceReport } from "./report.ts";
import type { RuleResult, SourceFacts } from "./rule.ts";
import type { BoundRule } from "./rulebook.ts";
import { matchedPercentOf } from "./rules/matched_coverage.ts";

export interface Judging {
  readonly rules: readonly BoundRule[];
  readonly baseline: Baseline;
  readonly namesTests: boolean;
}

/** Applies a structure's rules, and then the baseline, to one source. */
export async function judgeSource(facts: SourceFacts, { rules, baseline, namesTests }: Judging): Promise<SourceReport> {
  const { source, test, owners } = facts;
  const reports: RuleReport[] = [];
  for (const bound of rules) {
    const { name, enforced = true } = bound.rule;
    const result = await evaluate(bound, facts);
    const isBaselined = !result.passed && enforced && baseline.tolerates(source, name, result);
    reports.push({ ...result, rule: name, enforced, ...isBaselined && { passed: true, baselined: true } });
  }
  const failures = reports.filter(failsSource);
  return {
    source,
    test,
    owners,
    passed: failures.length === 0,
    rules: reports,
    percent: facts.state === "measured" ? facts.percent : undefined,
    matchedPercent: matchedPercentOf(facts),
    advice: failures.length > 0 ? adviceFor(facts, failures) : [],
    tests: namesTests ? sortedPaths(facts.coveringTests.map(({ name }) => name)) : undefined,
  };
}

export function failsSource({ passed, enforced }: RuleReport): boolean {
  return enforced && !passed;
}

/** A plugin's mistake must stop the check rather than pass for a verdict. */
async function evaluate({ rule, parameters }: BoundRule, facts: SourceFacts): Promise<RuleResult> {
  try {
    const result = await rule.evaluate(facts, parameters);
    if (typeof result?.passed !== "boolean" || typeof result.value !== "string") {
      throw new TypeError('it must return a boolean "passed" and a string "value"');
    }
    return result.passed ? result : { ...result, error: String(result.error ?? `Rule '${rule.name}' failed`) };
  } catch (cause) {
    throw new ParityError(`Rule '${rule.name}' cannot judge ${facts.source}: ${messageOf(cause)}`, { cause });
  }
}
