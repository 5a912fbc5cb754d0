import { join, sep } from "node:path";
import { formatJson } from "../output/escape.ts";
import { realPathIfPresent } from "../system/files.ts";
import { isMapping, readJsonObject } from "../system/json.ts";
import { joinPath, sortedByPath } from "../system/paths.ts";
import { countLines, isLineNumber, linesOf, listLines } from "./lines.ts";
import { type FileLines, type Measurement, mergeFileLines } from "./model.ts";
import { FORMAT_VERSION, isPlainPath, type ManifestEntry, MEASURE_AGAIN, textOf } from "./report_set_manifest.ts";

/** One test's report. Sources with nothing to execute are left out. */
export function formatReport(identifier: string, files: Measurement): string {
  const entries = sortedByPath(files).filter(([, { executableCount }]) => executableCount > 0);
  return formatJson({
    version: FORMAT_VERSION,
    test: identifier,
    files: entries.map(([path, { executableCount, covered }]) => ({
      path,
      totalExecutableLines: executableCount,
      coveredLines: listLines(covered),
    })),
  });
}

/** Reads the reports of one set. */
export class ReportReader {
  readonly #folder: string;
  /** Every report repeats the same paths, so each is checked and stored once. */
  readonly #paths = new Map<unknown, string | undefined>();

  constructor(folder: string) {
    this.#folder = Deno.realPathSync(folder);
  }

  /** A report's valid entries, or why the report does not count. */
  read(entry: ManifestEntry): Measurement | string {
    if (!isPlainPath(entry.path)) return "it lies outside reports/";
    const path = realPathIfPresent(join(this.#folder, entry.path));
    if (path === undefined) return "it is missing";
    if (!path.startsWith(join(this.#folder, "reports") + sep)) return "it lies outside reports/";

    const { version, test, files } = readJsonObject(path, MEASURE_AGAIN);
    if (version !== FORMAT_VERSION) return `its version is not ${FORMAT_VERSION}`;
    if (textOf(test) !== entry.test) return "it names another test than the manifest does";
    if (!Array.isArray(files)) return "it has no list of files";

    const measurement = new Map<string, FileLines>();
    for (const { path, totalExecutableLines: executableCount, coveredLines } of files.filter(isMapping)) {
      const source = this.#source(path);
      const covered = linesOf(Array.isArray(coveredLines) ? coveredLines : []);
      if (source === undefined || !isLineNumber(executableCount) || countLines(covered) > executableCount) continue;
      measurement.set(source, mergeFileLines(measurement.get(source), { executableCount, covered }));
    }
    return measurement;
  }

  #source(path: unknown): string | undefined {
    if (!this.#paths.has(path)) {
      this.#paths.set(path, typeof path === "string" && isPlainPath(path) ? joinPath(path) : undefined);
    }
    return this.#paths.get(path);
  }
}
