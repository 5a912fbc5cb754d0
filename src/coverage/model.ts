import { countLines, type Lines, union } from "./lines.ts";

/** What one measurement says of one source. */
export interface FileLines {
  /** Never less than the number of covered lines. Zero for a source with nothing to execute. */
  readonly executableCount: number;
  /** Absent where the artifact gives only the count. */
  readonly executable?: Lines | undefined;
  readonly covered: Lines;
}

/** Lines per source, by project path. */
export type Measurement = ReadonlyMap<string, FileLines>;

export interface FileCoverage extends FileLines {
  /** Covered lines by test name, as the artifact spells it. No set is empty. */
  readonly byTest: ReadonlyMap<string, Lines>;
  /** The executable count in the report of each covering test that counts fewer lines than the set does. */
  readonly lowerCounts?: ReadonlyMap<string, number> | undefined;
  /** A percentage that the artifact states and that is taken as given. */
  readonly statedPercent?: number | undefined;
}

/** One artifact or report set, in any format. */
export interface Coverage {
  readonly format: string;
  /** Whether it says which test covered a line. */
  readonly hasAttribution: boolean;
  /** By project path. A source with nothing to execute is listed if the artifact lists it. */
  readonly files: ReadonlyMap<string, FileCoverage>;
  /** A global percentage that the artifact states and that is taken as given. */
  readonly statedPercent?: number | undefined;
  /** Paths in the artifact that match no file of the project. */
  readonly unmatched: readonly string[];
}

/** The lines of a source whose executable ones are all known. */
export function listedLines(executable: Lines, covered: Lines): FileLines {
  return { executableCount: countLines(executable), executable, covered };
}

/** Combines two listings of one source: a line counts once, and is covered if either covers it. */
export function mergeFileLines(left: FileLines | undefined, right: FileLines): FileLines {
  if (!left) return right;
  const covered = union(left.covered, right.covered);
  if (left.executable && right.executable) return listedLines(union(left.executable, right.executable), covered);
  return { executableCount: Math.max(left.executableCount, right.executableCount, countLines(covered)), covered };
}

/** A percentage with two decimals, halves up. Only full coverage is 100, and nothing to cover is full coverage. */
export function percentOf(covered: number, executable: number): number {
  if (covered >= executable) return 100;
  // Whole numbers, because 201 / 20000 falls just short of its half in binary.
  return Math.min(Math.floor((covered * 20_000 + executable) / (executable * 2)), 9_999) / 100;
}
