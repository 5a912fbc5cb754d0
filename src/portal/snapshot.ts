import { failsSource } from "../check/judge.ts";
import { type JudgedSource, judgeSources } from "../check/judged_sources.ts";
import { loadConfig, type ProjectOptions } from "../config/load.ts";
import { countLines, type Lines, linesOf, NO_LINES, union } from "../coverage/lines.ts";
import { readHistory, type TestHistory } from "../store/history.ts";
import { Store } from "../store/store.ts";
import { codeLinesOf } from "../syntax/code_lines.ts";
import { isFile } from "../system/files.ts";
import { statePaths } from "../system/state.ts";
import type { MutantResult } from "../vet/results.ts";
import { readSurvivors } from "../vet/survivors.ts";
import type { Catalog, SourceDetail, SourceSummary, TestDetail } from "./model.ts";
import { readSourceText } from "./source_text.ts";

/** Enough to compress well, and little enough to decode without a pause. */
const CHUNK_CHARACTERS = 200_000;

/** A project at one moment: its text and its lines belong together. */
export interface Snapshot {
  readonly root: string;
  readonly catalog: Catalog;
  /** The JSON of each of `Chunks`, by name. */
  readonly chunks: ReadonlyMap<string, string>;
}

/** Runs the check, and gathers what the page shows. It fails where the check does, as on a stale report set. */
export async function takeSnapshot(options: ProjectOptions): Promise<Snapshot> {
  const warnings = new Set<string>();
  const onWarning = (message: string): void => void (warnings.add(message), options.onWarning?.(message));
  const config = loadConfig({ ...options, onWarning });
  const { root } = config;
  const { report: { passed, format, global }, sources: all } = await judgeSources(config, { onWarning });
  const survivors = readSurvivors(root);
  const tests = new TestTable(historyOf(root, onWarning));

  const chunks = new Map<string, string>();
  const sources: SourceSummary[] = [];
  let entries: string[] = [];
  let size = 0;
  for (const judged of all) {
    const chunk = `sources-${chunks.size}` as const;
    const detail = detailOf(judged, tests, survivors.get(judged.facts.source) ?? []);
    tests.credit(sources.length, detail);
    entries.push(`"${sources.length}":${JSON.stringify(detail)}`);
    sources.push({ ...summaryOf(judged), survivors: detail.survivors.length, chunk });
    size += entries.at(-1)!.length;
    if (size < CHUNK_CHARACTERS && sources.length < all.length) continue;
    chunks.set(chunk, `{${entries.join(",")}}`);
    [entries, size] = [[], 0];
  }

  const hasAttribution = all.every(({ facts }) => facts.hasAttribution);
  const catalog = { format, hasAttribution, passed, global, warnings: [...warnings], sources, tests: tests.names };
  chunks.set("tests", JSON.stringify(tests.details)).set("catalog", JSON.stringify(catalog));
  return { root, catalog, chunks };
}

function historyOf(root: string, onWarning: (message: string) => void): TestHistory[] {
  if (!isFile(statePaths(root).store)) return [];
  using store = new Store(root, onWarning);
  return readHistory(store).tests;
}

function summaryOf({ facts, reports }: JudgedSource): Omit<SourceSummary, "survivors" | "chunk"> {
  const rules = reports.flatMap((report) => report.rules);
  return {
    path: facts.source,
    executable: facts.executableCount,
    covered: countLines(facts.coveredLines),
    matched: countLines(facts.matchedLines),
    percent: facts.percent,
    matchedPercent: reports[0]!.matchedPercent,
    hasOwner: facts.owners.length > 0,
    failures: [...new Set(rules.filter(failsSource).map(({ error }) => error!))],
    isBaselined: rules.some(({ baselined }) => baselined),
  };
}

function detailOf(
  { facts, reports }: JudgedSource,
  tests: TestTable,
  survivors: readonly MutantResult[],
): SourceDetail {
  const text = readSourceText(facts.root, facts.source);
  const owners = facts.owners.map((owner) => tests.indexOf(owner));
  const byTest = new Map<number, Lines>(owners.map((owner) => [owner, NO_LINES]));
  for (const { test, lines } of facts.coveringTests) {
    const index = tests.indexOf(test);
    byTest.set(index, union(byTest.get(index) ?? NO_LINES, lines));
  }
  const unloaded = facts.state === "unloaded" && "lines" in text ? codeLinesOf(text.lines.join("\n")) : [];
  return {
    text,
    executable: facts.state === "measured" ? facts.executableLines : linesOf(unloaded),
    covered: facts.coveredLines,
    matched: facts.matchedLines,
    tests: [...byTest],
    owners,
    advice: [...new Set(reports.flatMap(({ advice }) => advice))],
    survivors: survivors.map(({ line, mutator, before, after }) => ({ line, mutator, before, after })),
  };
}

/** Numbers the tests as they turn up, and collects what each owns and reaches. */
class TestTable {
  readonly details: (TestDetail & { owns: number[]; reach: [number, number][] })[] = [];
  readonly #indexes = new Map<string, number>();

  constructor(history: readonly TestHistory[]) {
    for (const past of history) this.indexOf(past.test, past);
  }

  get names(): string[] {
    return [...this.#indexes.keys()];
  }

  indexOf(test: string, past?: TestHistory): number {
    return this.#indexes.getOrInsertComputed(test, () => {
      const { meanMs, failures = 0, flaky = false, results = [] } = past ?? {};
      const rounded = results.map(({ status, durationMs }) => [status, Math.round(durationMs)] as const);
      return this.details.push({ owns: [], reach: [], results: rounded, meanMs, failures, flaky }) - 1;
    });
  }

  credit(source: number, { owners, tests }: SourceDetail): void {
    for (const owner of owners) this.details[owner]!.owns.push(source);
    for (const [test, lines] of tests) this.details[test]!.reach.push([source, countLines(lines)]);
  }
}
