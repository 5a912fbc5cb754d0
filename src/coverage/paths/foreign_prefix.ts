import { Fault } from "../fault.ts";
import type { ProjectFiles } from "./project_files.ts";

/** Says that `prefix` on the machine that wrote an artifact is `folder` here. Both end in a slash. */
export interface Move {
  readonly prefix: string;
  readonly folder: string;
}

interface Tally extends Move {
  readonly entries: Set<number>;
}

/** Places that hold other people's code, whose file names often recur in a project. */
const NEVER_A_CHECKOUT = /^\/usr\/(local\/)?include\/|\/node_modules\//;

function tallyMoves(project: ProjectFiles, folders: readonly string[], entries: readonly string[][]): Tally[] {
  const tallies = new Map<string, Tally>();
  // Most tails fail at their first folder, so asking for that once spares a look at the disk for each.
  const starts = new Map<string, boolean>();
  const mayExist = (start: string): boolean => starts.getOrInsertComputed(start, () => project.hasFolder(start));
  entries.forEach((paths, index) => {
    for (const path of paths) {
      if (NEVER_A_CHECKOUT.test(path)) continue;
      for (let cut = path.indexOf("/") + 1; cut > 0; cut = path.indexOf("/", cut) + 1) {
        const prefix = path.slice(0, cut);
        const start = path.slice(cut, Math.max(path.indexOf("/", cut), cut));
        for (const folder of folders) {
          if (!mayExist(folder + start) || !project.fileAt(folder + path.slice(cut))) continue;
          tallies.getOrInsert(`${prefix}\0${folder}`, { prefix, folder, entries: new Set() }).entries.add(index);
        }
      }
    }
  });
  return [...tallies.values()];
}

/**
 * Finds the one prefix that makes existing files of the most entries. Each entry is a list of absolute paths. A tie goes
 * to the prefix that leaves more of the path to agree, then to the nearest of `folders`.
 */
export function findMove(project: ProjectFiles, folders: readonly string[], entries: string[][]): Move | undefined {
  const depth = ({ prefix }: Move): number => prefix.split("/").length;
  const rank = (left: Tally, right: Tally): number =>
    right.entries.size - left.entries.size || depth(left) - depth(right) ||
    folders.indexOf(left.folder) - folders.indexOf(right.folder);
  const [best, next] = tallyMoves(project, folders, entries).sort(rank);
  if (best && next && rank(best, next) === 0) {
    throw new Fault(
      `${best.prefix} and ${next.prefix} fit the project equally well`,
      "Write the artifact from one checkout, or with paths relative to the project.",
    );
  }
  return best;
}
