import { resolve } from "node:path";
import type { Config } from "../config/config.ts";
import { loadConfig } from "../config/load.ts";
import { countLines } from "../coverage/lines.ts";
import { type Coverage, percentOf } from "../coverage/model.ts";
import { counted, shortened } from "../output/wording.ts";
import { discoverSources, type OwnedSource, type StructureSources } from "../ownership/sources.ts";
import { ParityError } from "../system/errors.ts";
import { changeOf } from "../system/git.ts";
import { attribute } from "./attribution.ts";
import { type Baseline, BaselineRecorder } from "./baseline.ts";
import { factsOf } from "./facts.ts";
import { findCoverage } from "./find_coverage.ts";
import { type CheckOptions, openGate } from "./gate.ts";
import { judgeSource } from "./judge.ts";
import type { CheckReport, GlobalReport, SourceReport, StructureReport } from "./report.ts";
import type { SourceFacts } from "./rule.ts";

/**
 * Applies the rules of `parity.yaml` to coverage that already exists.
 *
 * A broken rule is a report with `passed: false`. A bad config, or coverage that is missing, unreadable or stale, is a
 * {@linkcode ParityError}.
 */
export async function check(options: CheckOptions = {}): Promise<CheckReport> {
  return await checkConfig(loadConfig(options), options);
}

/** What the caller has just found, so that the check need not look again. */
export interface Known {
  readonly discovered?: readonly StructureSources[] | undefined;
}

/** With `onlyOwnedBy`, the coverage may be partial: only those tests' sources are judged, and no global minimum. */
export async function checkConfig(
  config: Config,
  options: CheckOptions & Known & { readonly onFacts?: (facts: SourceFacts) => void },
  onlyOwnedBy?: ReadonlySet<string>,
): Promise<CheckReport> {
  const { root } = config;
  const { onWarning } = options;
  const { rulebook, changes, baseline } = await openGate(config, options);
  const discovered = changes || !options.discovered
    ? discoverSources(config, { onWarning, formerPaths: [...changes?.keys() ?? []] })
    : options.discovered;
  const barren = discovered.find(({ sources }) => sources.length === 0)?.structure;
  if (barren && options.updateBaseline) {
    throw new ParityError(`Cannot update the baseline: ${barren.name} has no source`, {
      hint: `See ${barren.key} in ${config.file}.`,
    });
  }
  const coverage = await findCoverage(config, { discovered, changes, onWarning, allowsPartial: !!onlyOwnedBy });
  if (options.updateBaseline && coverage.failedTests?.length) {
    throw new ParityError(`Cannot update the baseline: the quarantined test ${coverage.failedTests[0]} failed`);
  }
  const attribution = await attribute(root, coverage, discovered, onWarning);

  const failed = new Set(coverage.failedTests);
  if (failed.size > 0) {
    const tests = shortened([...failed], 10).join(", ");
    onWarning?.(`Quarantined tests failed, so their sources are not judged, and no global minimum: ${tests}`);
  }

  const isJudged = ({ path, owners, candidates }: OwnedSource): boolean =>
    (!changes || [path, ...candidates].some((file) => changeOf(changes, file))) &&
    !owners.some((owner) => failed.has(owner)) &&
    (!onlyOwnedBy || owners.some((owner) => onlyOwnedBy.has(owner)));
  const unloaded = new Set<string>();
  const structures: StructureReport[] = [];
  for (const { structure, sources } of discovered) {
    const { name, spelled, naming, matchedMinimum } = structure;
    if (matchedMinimum && !coverage.hasAttribution) {
      onWarning?.(`min_matched_coverage is not enforced on ${name}: the ${coverage.format} format has no attribution.`);
    }
    const rules = rulebook(structure, coverage.hasAttribution);
    const namesTests = !!options.showTests || rules.some(({ parameters }) => parameters.show_names === true);
    const reports: SourceReport[] = [];
    for (const source of sources.filter(isJudged)) {
      const facts = await factsOf(source, naming, { root, coverage, attribution, changes });
      options.onFacts?.(facts);
      if (facts.state === "unloaded") unloaded.add(source.path);
      reports.push(await judgeSource(facts, { rules, baseline, namesTests }));
    }
    const columns = rules.map(({ rule }) => rule.columns ?? [rule.name]);
    structures.push({ name, sourcePath: spelled.source, testPath: spelled.test, columns, sources: reports });
  }
  if (unloaded.size > 0) {
    const paths = shortened([...unloaded], 10).join(", ");
    onWarning?.(`The global figure lacks ${counted(unloaded.size, "source")} that no test loaded: ${paths}`);
  }

  const global = judgeGlobal(coverage, onlyOwnedBy || failed.size > 0 ? undefined : config.globalMinimum, baseline);
  if (baseline instanceof BaselineRecorder) baseline.write(resolve(root, config.baseline));
  return {
    passed: global.passed && structures.every(({ sources }) => sources.every(({ passed }) => passed)),
    root,
    configFile: config.file,
    format: coverage.format,
    global,
    structures,
    unmatchedTests: attribution.unmatchedTests,
    ...options.updateBaseline && { writtenBaseline: config.baseline },
  };
}

function judgeGlobal(
  { files, statedPercent }: Coverage,
  minimum: number | undefined,
  baseline: Baseline,
): GlobalReport {
  let covered = 0;
  let executable = 0;
  for (const file of files.values()) {
    covered += countLines(file.covered);
    executable += file.executableCount;
  }
  const percent = statedPercent ?? percentOf(covered, executable);
  if (minimum === undefined || percent >= minimum) return { percent, minimum, passed: true };
  return baseline.toleratesGlobal(percent)
    ? { percent, minimum, passed: true, baselined: true }
    : { percent, minimum, passed: false };
}
