import { dirname, join } from "node:path";
import { ParityError } from "../system/errors.ts";
import { isDirectory, isFile } from "../system/files.ts";
import { projectPath } from "../system/paths.ts";
import { Fault, refusal } from "./fault.ts";
import { type Format, formatOf, type Reader, sampleOf } from "./formats/table.ts";
import { mergeEntries } from "./listing.ts";
import type { Coverage } from "./model.ts";
import { assignEntries } from "./paths/assignment.ts";
import { ProjectFiles } from "./paths/project_files.ts";

export { ProjectFiles };

/** The artifact is blank, lists no files, or lists none of this project. */
export class EmptyCoverageError extends ParityError {
  override name = "EmptyCoverageError";
}

export interface ArtifactOptions {
  /** The real path of the project. */
  readonly root: string;
  /** The absolute folder in which the runner ran. Relative paths are tried from here first. */
  readonly base?: string | undefined;
  /** Shares what is learnt of the project between calls, and names the sources so that linked ones are found. */
  readonly projectFiles?: ProjectFiles | undefined;
}

/** What a folder is read as, in order of preference: formats that name tests come first. */
const NAMES_IN_FOLDER = [
  "index.xml",
  "parity-coverage.json",
  "lcov.info",
  "coverage-final.json",
  "coverage.json",
  "clover.xml",
  "cobertura.xml",
  "cobertura-coverage.xml",
  "coverage.cobertura.xml",
  "coverage.xml",
  "jacoco.xml",
  "coverage.out",
  "cover.out",
];

// `import()` costs a turn of the event loop even for a loaded module, and a run reads one artifact for each test.
const readers = new Map<Format, Reader>();

/** Reads an artifact of any format. `path` is an absolute file or folder, and may lie outside the project. */
export async function readArtifact(path: string, options: ArtifactOptions): Promise<Coverage> {
  const { root, base, projectFiles = new ProjectFiles(root) } = options;
  const file = isDirectory(path) && NAMES_IN_FOLDER.map((name) => join(path, name)).find(isFile) || path;
  const name = projectPath(root, file) || file;
  try {
    if (file === path && isDirectory(path)) {
      throw new Fault(
        "the folder holds no artifact",
        `Name the file itself, or write one of: ${NAMES_IN_FOLDER.join(", ")}.`,
      );
    }
    const hint = "Check that the tests ran with coverage, and that the tool measures the project's sources.";
    const sample = sampleOf(file);
    if (!sample) throw new EmptyCoverageError(`Coverage artifact ${name} is empty`, { hint });
    const format = formatOf(sample);
    if (!readers.has(format)) readers.set(format, (await format.load()).read);
    const { entries, hasAttribution = false, statedPercent } = await readers.get(format)!(sample);
    if (entries.length === 0) throw new EmptyCoverageError(`Coverage artifact ${name} lists no files`, { hint });
    const { files, unmatched } = assignEntries(projectFiles, entries, { artifactFolder: dirname(file), base });
    if (files.size === 0) {
      const examples = unmatched.slice(0, 3).join(", ") + (unmatched.length > 3 ? ", …" : "");
      throw new EmptyCoverageError(`No entry of coverage artifact ${name} matches a project file: ${examples}`, {
        hint: `Check that it was made from the project in ${root}.`,
      });
    }
    return { format: format.name, hasAttribution, files, statedPercent, unmatched };
  } catch (error) {
    throw refusal(error, `coverage artifact ${name}`);
  }
}

/** Reads several artifacts as one, such as one for each package. It names tests only if each of them does. */
export async function readArtifacts(paths: readonly string[], options: ArtifactOptions): Promise<Coverage> {
  const parts: Coverage[] = [];
  for (const path of paths) parts.push(await readArtifact(path, options));
  if (parts.length === 1) return parts[0]!;
  const listings = Map.groupBy(parts.flatMap(({ files }) => [...files]), ([path]) => path);
  return {
    format: [...new Set(parts.map(({ format }) => format))].join(" and "),
    hasAttribution: parts.every(({ hasAttribution }) => hasAttribution),
    files: new Map([...listings].map(([path, all]) => [path, mergeEntries(all.map(([, file]) => file))])),
    unmatched: parts.flatMap(({ unmatched }) => unmatched),
  };
}
