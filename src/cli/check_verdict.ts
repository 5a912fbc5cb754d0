import { failsSource } from "../check/judge.ts";
import type { CheckReport, GlobalReport } from "../check/report.ts";
import type { Finding, Subject, Verdict } from "../output/findings/finding.ts";
import { counted, formatCount } from "../output/wording.ts";
import { repositoryPrefix } from "../system/git.ts";
import { joinPath } from "../system/paths.ts";

/** A check in the terms of the CI formats. */
export function verdictOf(report: CheckReport): Verdict {
  const prefix = repositoryPrefix(report.root);
  const subjects: Subject[] = report.structures.flatMap(({ name, sources }) =>
    sources.map(({ source, rules, advice }) => ({
      group: name,
      path: joinPath(prefix, source),
      findings: rules.filter(failsSource).map(({ rule, error, lines = [] }): Finding => {
        const [first, last] = lines;
        return { rule, message: error ?? "", lines: first && last ? [first, last] : undefined };
      }),
      advice,
    }))
  );
  const { global } = report;
  if (global.minimum !== undefined) {
    const finding = { rule: "min_coverage_global", message: describeGlobal(global), lines: undefined };
    const path = joinPath(prefix, report.configFile);
    subjects.unshift({ group: "Global", path, findings: global.passed ? [] : [finding], advice: [] });
  }
  return { title: "Parity", summary: `${describeSources(report)} ${describeGlobal(global)}`, subjects };
}

export function describeGlobal({ percent, minimum, passed, baselined }: GlobalReport): string {
  if (minimum === undefined) return `Global coverage: ${percent}%.`;
  if (passed && !baselined) return `Global coverage: ${percent}% (minimum: ${minimum}%).`;
  return `Global coverage ${percent}% is below minimum ${minimum}%${baselined ? ", as the baseline allows" : ""}.`;
}

export function describeSources({ structures }: CheckReport): string {
  const sources = structures.flatMap(({ sources }) => sources);
  const failed = sources.filter(({ passed }) => !passed).length;
  const baselined = sources.filter(({ passed, rules }) => passed && rules.some(({ baselined }) => baselined)).length;
  const tolerated = baselined > 0 ? ` (${formatCount(baselined)} through the baseline, marked *)` : "";
  return `${counted(sources.length, "source")}: ${formatCount(sources.length - failed)} passed${tolerated}, ${
    formatCount(failed)
  } failed.`;
}
