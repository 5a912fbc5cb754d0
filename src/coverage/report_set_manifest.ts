import { join } from "node:path";
import { formatJson } from "../output/escape.ts";
import { ParityError } from "../system/errors.ts";
import { isFile } from "../system/files.ts";
import { contentHash, slugOf } from "../system/hashes.ts";
import { isMapping, readJsonObject } from "../system/json.ts";
import { sortedByPath } from "../system/paths.ts";
import { LIMITS } from "./limits.ts";
import { countLines, formatLines, NO_LINES, parseLines } from "./lines.ts";
import type { FileLines } from "./model.ts";

export const MANIFEST = "index.json";
export const FORMAT_VERSION = 1;
export const MEASURE_AGAIN = 'Run "parity test" to measure again.';
const KIND = "parity-per-test-coverage";

export interface ManifestEntry {
  /** The test's identifier. */
  readonly test: string;
  readonly path: string;
}

/** What a report set knows of a file that it depends on. */
export interface SourceRecord {
  /** Absent for a file that was gone when the set was written. */
  readonly hash: string | undefined;
  /** Absent for a source. A support file is code that tests may lean on, such as a `conftest.py`. */
  readonly role: "test" | "support" | undefined;
  /** Marks a quarantined test that failed, and whose report is therefore empty. */
  readonly failed?: true | undefined;
  /** Absent for a file that no artifact listed. Its covered lines are in the reports. */
  readonly lines: FileLines | undefined;
}

export interface Manifest {
  readonly reports: readonly ManifestEntry[];
  readonly sources: ReadonlyMap<string, SourceRecord>;
}

export function reportPathOf(test: string): string {
  return `reports/${slugOf(test)}.json`;
}

/** Whether a report set may name this path: one inside the project, with no way out of it. */
export function isPlainPath(path: string): boolean {
  return !/^$|^[/\\]|^[a-z]:[/\\]|(^|[/\\])\.\.([/\\]|$)|\0/i.test(path);
}

/** A name in a report set, which other writers may give as a number. */
export function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

export function readManifest(folder: string): Manifest {
  const path = join(folder, MANIFEST);
  const { version, kind, reports, sources } = readJsonObject(path, MEASURE_AGAIN);
  if (version !== FORMAT_VERSION || kind !== KIND || !Array.isArray(reports)) {
    const wanted = `a manifest has "version": ${FORMAT_VERSION}, "kind": "${KIND}" and a list of "reports"`;
    throw new ParityError(`Cannot read ${path}: ${wanted}`, { hint: MEASURE_AGAIN });
  }
  const records = Object.entries(isMapping(sources) ? sources : {}).filter(([source]) => isPlainPath(source));
  return {
    reports: reports.map((entry) => ({ test: textOf(entry?.test), path: textOf(entry?.path) })),
    sources: new Map(records.map(([source, record]) => [source, parseRecord(isMapping(record) ? record : {})])),
  };
}

export function holdsManifest(folder: string): boolean {
  try {
    return isFile(join(folder, MANIFEST)) && !!readManifest(folder);
  } catch (error) {
    if (error instanceof ParityError) return false;
    throw error;
  }
}

export function formatManifest({ reports, sources }: Manifest): string {
  const records = sortedByPath(sources).map(([path, { hash, role, failed, lines }]) => [path, {
    hash,
    role,
    failed,
    totalExecutableLines: lines?.executableCount,
    executableLines: lines?.executable && formatLines(lines.executable),
  }]);
  return formatJson({ version: FORMAT_VERSION, kind: KIND, reports, sources: Object.fromEntries(records) });
}

/** The files that differ from what was measured, or are gone. */
export function changedFiles({ sources }: Manifest, root: string): string[] {
  return [...sources].filter(([path, { hash }]) => hash && hash !== contentHash(join(root, path))).map(([path]) =>
    path
  );
}

/** Whether a change outdates every report: no lines show who depends on a support file, or on a file of re-exports. */
export function outdatesAll({ sources }: Manifest, changed: ReadonlySet<string>): boolean {
  return [...sources].some(([path, { role, lines }]) =>
    changed.has(path) && (role === "support" || lines?.executableCount === 0)
  );
}

/** The path of each test that the set knows of, by the path of its report. */
export function testsByReport({ sources }: Manifest): Map<string, string> {
  return new Map([...sources].filter(([, { role }]) => role === "test").map(([test]) => [reportPathOf(test), test]));
}

function parseRecord(
  { hash, role, failed, totalExecutableLines, executableLines }: Record<string, unknown>,
): SourceRecord {
  const listed = typeof executableLines === "string" ? parseLines(executableLines) : undefined;
  // A few characters could otherwise stand for more lines than any export can list.
  const executable = (listed?.at(-1) ?? 0) <= LIMITS.lineNumber ? listed : undefined;
  const count = executable ? countLines(executable) : totalExecutableLines;
  const isCounted = typeof count === "number" && Number.isSafeInteger(count) && count >= 0;
  return {
    hash: typeof hash === "string" ? hash : undefined,
    role: role === "test" || role === "support" ? role : undefined,
    ...failed === true && { failed },
    lines: isCounted ? { executableCount: count, executable, covered: NO_LINES } : undefined,
  };
}
