import { join, resolve } from "node:path";
import type { Config } from "../config/config.ts";
import { ProjectFiles, readArtifacts } from "../coverage/artifact.ts";
import { readReportSet, type RecordedCoverage, staleSet } from "../coverage/report_set.ts";
import { MEASURE_AGAIN } from "../coverage/report_set_manifest.ts";
import { UnmeasuredError } from "../coverage/unmeasured_error.ts";
import { counted, shortened } from "../output/wording.ts";
import { filesOf, type StructureSources } from "../ownership/sources.ts";
import { ParityError, unlessMissing } from "../system/errors.ts";
import { isFile } from "../system/files.ts";
import type { Changes } from "../system/git.ts";
import { expandGlobs, isGlob } from "../system/globs.ts";
import { sortedPaths } from "../system/paths.ts";

export interface FindOptions {
  readonly discovered: readonly StructureSources[];
  readonly changes?: Changes | undefined;
  readonly onWarning?: ((message: string) => void) | undefined;
  /** Accepts a report set that lacks the reports of some tests. */
  readonly allowsPartial?: boolean | undefined;
}

/** Reads the first of the config's candidates that exists. */
export async function findCoverage(config: Config, options: FindOptions): Promise<RecordedCoverage> {
  const { root, file, coverageCandidates, reports } = config;
  for (const candidate of coverageCandidates) {
    const spelled = candidate.replaceAll("\\", "/");
    const coverage = fromReportSet(root, spelled, options) ?? await fromArtifacts(root, spelled, options);
    if (!coverage) continue;
    const { unmatched } = coverage;
    if (unmatched.length > 0) {
      const paths = shortened(unmatched, 5).join(", ");
      options.onWarning?.(
        `No file of this project matches ${counted(unmatched.length, "path")} in ${candidate}: ${paths}`,
      );
    }
    return coverage;
  }
  const message = `No coverage file or directory found (tried: ${coverageCandidates.join(", ")}).`;
  if (coverageCandidates.includes(reports)) {
    const hint = `Run "parity test", or set coverage_xml in ${file} to a coverage file.`;
    throw new UnmeasuredError(message, { hint });
  }
  throw new ParityError(message, {
    hint: `Point coverage_xml in ${file} at a coverage file, or add ${reports} to it and run "parity test".`,
  });
}

function fromReportSet(root: string, candidate: string, options: FindOptions): RecordedCoverage | undefined {
  const coverage = readReportSet(resolve(root, candidate), root, options.onWarning);
  const { knownFiles, unmeasuredTests = [] } = coverage ?? {};
  const added = knownFiles ? sortedPaths(filesOf(options.discovered).filter((path) => !knownFiles.has(path))) : [];
  if (added.length > 0) throw staleSet(candidate, added);
  if (unmeasuredTests.length > 0 && !options.allowsPartial) {
    const missing = `${counted(unmeasuredTests.length, "test")}: ${shortened(unmeasuredTests, 5).join(", ")}`;
    throw new UnmeasuredError(`The report set in ${candidate} has no report for ${missing}`, { hint: MEASURE_AGAIN });
  }
  return coverage;
}

/** A candidate is one artifact, or a glob whose matches are merged. */
async function fromArtifacts(
  root: string,
  candidate: string,
  options: FindOptions,
): Promise<RecordedCoverage | undefined> {
  const named = [resolve(root, candidate), resolve(root, candidate, "index.xml")].filter(isFile);
  const paths = named.length === 0 && isGlob(candidate)
    ? expandGlobs(root, [candidate]).map((path) => join(root, path))
    : named;
  if (paths.length === 0) return undefined;

  const sources = options.discovered.flatMap(({ sources }) => sources.map(({ path }) => path));
  // An artifact holds no hashes, and a checkout can reset times, so this is no proof either way.
  const measuredAt = Math.min(...paths.map(modifiedAt));
  const newer = sources.filter((path) => options.changes?.has(path) && modifiedAt(join(root, path)) > measuredAt);
  if (newer.length > 0) {
    options.onWarning?.(
      `${candidate} is older than ${shortened(newer, 5).join(", ")}, so its line numbers may be out of date.`,
    );
  }
  return await readArtifacts(paths, { root, projectFiles: new ProjectFiles(root, sources) });
}

function modifiedAt(path: string): number {
  return unlessMissing(() => Deno.statSync(path).mtime?.getTime()) ?? 0;
}
