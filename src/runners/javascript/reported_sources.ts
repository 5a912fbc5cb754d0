import { countLines, linesOf } from "../../coverage/lines.ts";
import { type FileLines, type Measurement, mergeFileLines } from "../../coverage/model.ts";
import { projectPath } from "../../system/paths.ts";

/** A source as a hook describes it. One that ran as several scripts, as under different queries, comes several times. */
export interface ReportedSource {
  readonly path: string;
  readonly executable: readonly number[];
  readonly covered: readonly number[];
  /** The first lines of the functions that ran. */
  readonly entered: readonly number[];
}

export function measurementOf(sources: readonly ReportedSource[], root: string): Measurement {
  const files = new Map<string, FileLines>();
  for (const source of sources) {
    const path = projectPath(root, source.path);
    if (path === undefined) continue;
    const executable = linesOf(source.executable);
    const lines = { executableCount: countLines(executable), executable, covered: linesOf(source.covered) };
    files.set(path, mergeFileLines(files.get(path), lines));
  }
  return files;
}
