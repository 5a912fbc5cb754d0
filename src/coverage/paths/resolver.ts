// The one path resolver. `docs/formats.md` states its rules.
import { posix } from "node:path";
import { Fault } from "../fault.ts";
import type { Reference } from "../listing.ts";
import { findGoFile, findJvmFile } from "./declared_names.ts";
import { findMove } from "./foreign_prefix.ts";
import type { ProjectFiles } from "./project_files.ts";
import { fold, isRooted, spellingsOf } from "./spelling.ts";

/** Where an artifact comes from, as absolute paths. */
export interface Origin {
  readonly artifactFolder: string;
  /** The folder in which its tool has just run, if that is known. */
  readonly base: string | undefined;
}

/** The folders that a relative path is tried from, nearest first, each with a final slash. */
function foldersAround(project: ProjectFiles, { artifactFolder, base }: Origin): string[] {
  const located = (folder: string): string => {
    const location = fold(`${folder}/`);
    return project.pathOf(location) === undefined ? fold(`${project.realPath(folder)}/`) : location;
  };
  const folders: string[] = [];
  for (let path = project.pathOf(located(artifactFolder)); path; path = path.replace(/[^/]+\/$/, "")) {
    folders.push(project.prefix + path);
  }
  folders.push(project.prefix);
  // An artifact beneath the runner's folder, as in a sub-package, says more of its paths than that folder does.
  return base === undefined || folders.includes(located(base)) ? folders : [located(base), ...folders];
}

/** Serves one artifact. A miss is slow, so a folder that lacks the first step of a path is asked only once. */
function fileFinder(project: ProjectFiles): (folders: readonly string[], spelling: string) => string | undefined {
  const entrances = new Map<string, boolean>();
  const canEnter = (location: string): boolean =>
    entrances.getOrInsertComputed(location, () => project.hasFolder(location));
  return (folders, spelling) => {
    if (isRooted(spelling)) return project.fileAt(spelling);
    const firstStep = spelling.slice(0, spelling.indexOf("/") + 1);
    for (const folder of folders) {
      const location = spelling.startsWith("..")
        ? project.fileAt(posix.join(folder, spelling))
        : canEnter(folder + firstStep) && project.fileAt(folder + spelling);
      if (location) return location;
    }
    return undefined;
  };
}

/** Picks the one file that an entry means. One outside the project serves only where there is none inside. */
function onlyFile(project: ProjectFiles, reference: Reference, locations: readonly string[]): string | undefined {
  if (locations.length < 2) return locations[0];
  const inside = locations.filter((location) => project.projectPathOf(location) !== undefined);
  if (new Set(inside.map((location) => project.realPath(location))).size < 2) return inside[0] ?? locations[0];
  throw new Fault(
    `${reference.path} matches several files: ${inside.map((location) => project.projectPathOf(location)).join(", ")}`,
    'Have the coverage tool write paths from the project root. For coverage.py, measure "." or write JSON.',
  );
}

/** Gives the location of the file that each reference means, which may lie outside the project; else `undefined`. */
export function locate(
  project: ProjectFiles,
  references: readonly Reference[],
  origin: Origin,
): (string | undefined)[] {
  const folders = foldersAround(project, origin);
  // A path that climbs fits too many folders by chance.
  const fromBase = origin.base === undefined ? folders : [fold(`${origin.base}/`), ...folders];
  const findFile = fileFinder(project);
  const absolutes: string[][] = [];
  const found = references.map((reference, index): readonly string[] => {
    absolutes[index] = [];
    if (reference.kind === "go-import") return findGoFile(project, folders, reference.path);
    if (reference.kind === "jvm-package") return findJvmFile(project, folders, reference);
    const spellings = spellingsOf(reference.path, reference.roots);
    absolutes[index] = spellings.filter(isRooted);
    return spellings.flatMap((spelling) => findFile(spelling.startsWith("..") ? fromBase : folders, spelling) ?? []);
  });
  const isInside = (location: string): boolean => project.projectPathOf(location) !== undefined;
  const isFromHere = absolutes.some((paths) =>
    paths.some((path) => project.pathOf(path) !== undefined || (project.fileAt(path) && isInside(path)))
  );
  if (!isFromHere) {
    // After a run here, or beside paths that fit as they are, a file that exists elsewhere on this machine is itself.
    const keepsOutsiders = origin.base !== undefined || found.some((locations) => locations.some(isInside));
    const open = absolutes.map((paths, index) => keepsOutsiders && found[index]!.length > 0 ? [] : paths);
    const move = findMove(project, folders.filter((folder) => folder.startsWith(project.prefix)), open);
    open.forEach((paths, index) => {
      const moved = paths.filter((path) => move && path.startsWith(move.prefix))
        .flatMap((path) => project.fileAt(move!.folder + path.slice(move!.prefix.length)) ?? []);
      if (moved.length > 0) found[index] = moved;
    });
  }
  return references.map((reference, index) => onlyFile(project, reference, found[index]!));
}
