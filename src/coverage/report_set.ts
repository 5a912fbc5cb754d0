import { join } from "node:path";
import { counted, shortened } from "../output/wording.ts";
import { ParityError, unlessMissing } from "../system/errors.ts";
import { exists, isFile } from "../system/files.ts";
import { countLines, type Lines, NO_LINES, union } from "./lines.ts";
import type { Coverage } from "./model.ts";
import { changedFiles, MANIFEST, MEASURE_AGAIN, readManifest, testsByReport } from "./report_set_manifest.ts";
import { ReportReader } from "./report_set_reports.ts";
import { UnmeasuredError } from "./unmeasured_error.ts";

/** Coverage, and what only a report set can add to it. */
export interface RecordedCoverage extends Coverage {
  /** The path of the test behind each name. */
  readonly testFiles?: ReadonlyMap<string, string>;
  /** Every file that existed when the set was written. Absent for a set without `sources`. */
  readonly knownFiles?: ReadonlySet<string> | undefined;
  /** Tests that a run of named tests left without a report. */
  readonly unmeasuredTests?: readonly string[];
  /** Quarantined tests that failed, and so have no lines. */
  readonly failedTests?: readonly string[];
}

interface Reading {
  readonly coverage: RecordedCoverage;
  readonly warnings: readonly string[];
}

interface GrowingFile {
  executableCount: number;
  executable: Lines | undefined;
  covered: Lines;
  byTest: Map<string, Lines>;
  lowerCounts?: Map<string, number>;
}

/** Where the old set waits between the two renames that publish a new one. It is always whole. */
export function previousFolderOf(folder: string): string {
  return `${folder}.parity-previous`;
}

/** Reads the set at `folder`, if there is one, and refuses it if it is stale. */
export function readReportSet(
  folder: string,
  root: string,
  onWarning?: (message: string) => void,
): RecordedCoverage | undefined {
  // Readers take no lock. If a run published meanwhile, what was read may mix two sets, so it is read again.
  while (true) {
    const before = locate(folder);
    if (!before) return undefined;
    const isUndisturbed = (): boolean => JSON.stringify(locate(folder)) === JSON.stringify(before);
    try {
      const { coverage, warnings } = read(before.folder, root);
      if (!isUndisturbed()) continue;
      for (const warning of warnings) onWarning?.(warning);
      return coverage;
    } catch (error) {
      if (!isUndisturbed()) continue;
      // Whatever is wrong with a set, a new one replaces it.
      if (!(error instanceof ParityError) || error instanceof UnmeasuredError) throw error;
      throw new UnmeasuredError(error.message, { hint: error.hint, cause: error.cause });
    }
  }
}

export function staleSet(folder: string, changed: readonly string[]): UnmeasuredError {
  const since = `${counted(changed.length, "file")} changed since it was measured`;
  const paths = shortened(changed, 20).join(", ");
  return new UnmeasuredError(`The report set in ${folder} is stale: ${since}: ${paths}`, { hint: MEASURE_AGAIN });
}

function locate(target: string): { folder: string; identity: unknown[] } | undefined {
  // The target comes twice because the second rename may fall between the looks.
  for (const folder of [target, previousFolderOf(target), target]) {
    const manifest = unlessMissing(() => Deno.statSync(join(folder, MANIFEST)));
    if (manifest && (folder === target || !exists(target))) return { folder, identity: [manifest.ino, manifest.mtime] };
  }
  return undefined;
}

function read(folder: string, root: string): Reading {
  const manifest = readManifest(folder);
  const changed = changedFiles(manifest, root);
  if (changed.length > 0) throw staleSet(folder, changed);

  const files = new Map<string, GrowingFile>();
  for (const [path, { lines }] of manifest.sources) {
    if (lines) files.set(path, { ...lines, executable: lines.executable, byTest: new Map() });
  }
  const reader = new ReportReader(folder);
  const owed = testsByReport(manifest);
  const testFiles = new Map<string, string>();
  const warnings: string[] = [];
  for (const entry of manifest.reports) {
    const test = owed.get(entry.path);
    owed.delete(entry.path);
    const report = reader.read(entry);
    if (typeof report === "string") {
      warnings.push(`Skipped the report "${entry.path}" in ${folder}: ${report}.`);
      continue;
    }
    // Two files can share an identifier, as `a.b.test.ts` and `a/b.test.ts` do.
    const name = test !== undefined && testFiles.has(entry.test) ? test : entry.test;
    if (test !== undefined) testFiles.set(name, test);
    for (const [path, { executableCount, covered }] of report) {
      const file = files.getOrInsertComputed(
        path,
        () => ({ executableCount, executable: undefined, covered: NO_LINES, byTest: new Map() }),
      );
      if (!manifest.sources.get(path)?.lines) file.executableCount = Math.max(file.executableCount, executableCount);
      if (covered.length === 0) continue;
      if (executableCount < file.executableCount) (file.lowerCounts ??= new Map()).set(name, executableCount);
      file.covered = union(file.covered, covered);
      file.byTest.set(name, union(file.byTest.get(name) ?? NO_LINES, covered));
    }
  }
  if (files.size === 0) {
    const hint = [...shortened(warnings, 5), MEASURE_AGAIN].join("\n");
    throw new ParityError(`Cannot use ${join(folder, MANIFEST)}: its reports measure no source`, { hint });
  }

  for (const file of files.values()) file.executableCount = Math.max(file.executableCount, countLines(file.covered));
  const unmatched = [...files.keys()].filter((path) => !manifest.sources.has(path) && !isFile(join(root, path)));
  const unmeasuredTests = [...owed.values()];
  const failedTests = [...manifest.sources].filter(([, { failed }]) => failed).map(([test]) => test);
  const knownFiles = manifest.sources.size > 0 ? new Set(manifest.sources.keys()) : undefined;
  return {
    coverage: {
      format: "per-test",
      hasAttribution: true,
      files,
      unmatched,
      testFiles,
      knownFiles,
      unmeasuredTests,
      failedTests,
    },
    warnings,
  };
}
