import { join, resolve } from "node:path";
import type { Config } from "../config/config.ts";
import { ProjectFiles, readArtifact } from "../coverage/artifact.ts";
import { readReportSet, type RecordedCoverage, staleSet } from "../coverage/report_set.ts";
import { MEASURE_AGAIN } from "../coverage/report_set_manifest.ts";
import { counted, shortened } from "../output/wording.ts";
import { filesOf, type StructureSources } from "../ownership/sources.ts";
import { ParityError } from "../system/errors.ts";
import { isFile } from "../system/files.ts";
import { sortedPaths } from "../system/paths.ts";

export interface FindOptions {
  readonly discovered: readonly StructureSources[];
  readonly onWarning?: ((message: string) => void) | undefined;
  /** Accepts a report set that lacks the reports of some tests. */
  readonly allowsPartial?: boolean | undefined;
}

/** Reads the first of the config's candidates that exists. */
export async function findCoverage(config: Config, options: FindOptions): Promise<RecordedCoverage> {
  const { root, coverageCandidates } = config;
  const sources = options.discovered.flatMap(({ sources }) => sources.map(({ path }) => path));
  const projectFiles = new ProjectFiles(root, sources);
  for (const candidate of coverageCandidates) {
    const path = resolve(root, candidate.replaceAll("\\", "/"));
    const coverage: RecordedCoverage | undefined = readReportSet(path, root, options.onWarning) ??
      (isFile(path) || isFile(join(path, "index.xml")) ? await readArtifact(path, { root, projectFiles }) : undefined);
    if (!coverage) continue;

    const { unmeasuredTests = [], knownFiles, unmatched } = coverage;
    const added = knownFiles ? sortedPaths(filesOf(options.discovered).filter((path) => !knownFiles.has(path))) : [];
    if (added.length > 0) throw staleSet(candidate, added);
    if (unmeasuredTests.length > 0 && !options.allowsPartial) {
      const missing = `${counted(unmeasuredTests.length, "test")}: ${shortened(unmeasuredTests, 5).join(", ")}`;
      throw new ParityError(`The report set in ${candidate} has no report for ${missing}`, { hint: MEASURE_AGAIN });
    }
    if (unmatched.length > 0) {
      const paths = shortened(unmatched, 5).join(", ");
      options.onWarning?.(
        `No file of this project matches ${counted(unmatched.length, "path")} in ${candidate}: ${paths}`,
      );
    }
    return coverage;
  }
  throw new ParityError(`No coverage file or directory found (tried: ${coverageCandidates.join(", ")}).`, {
    hint: coverageCandidates.includes(config.reports)
      ? `Run "parity test", or set coverage_xml in ${config.file}.`
      : `Write one of these, or add ${config.reports} to coverage_xml in ${config.file} and run "parity test".`,
  });
}
