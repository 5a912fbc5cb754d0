import type { Config } from "../config/config.ts";
import { checkConfig } from "./check.ts";
import type { CheckOptions } from "./gate.ts";
import type { CheckReport, SourceReport } from "./report.ts";
import type { SourceFacts } from "./rule.ts";

/** What is known of a source, and what each structure that holds it made of that. */
export interface JudgedSource {
  readonly facts: SourceFacts;
  readonly reports: readonly SourceReport[];
}

/** Runs the check, and also gives each source that it judged, once. */
export async function judgeSources(
  config: Config,
  options: CheckOptions,
): Promise<{ readonly report: CheckReport; readonly sources: readonly JudgedSource[] }> {
  const all = new Map<string, SourceFacts>();
  const onFacts = (facts: SourceFacts): void => void all.getOrInsert(facts.source, facts);
  const report = await checkConfig(config, { ...options, onFacts });
  const reports = Map.groupBy(report.structures.flatMap(({ sources }) => sources), ({ source }) => source);
  return { report, sources: [...all].map(([path, facts]) => ({ facts, reports: reports.get(path)! })) };
}
