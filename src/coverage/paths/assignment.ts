import { type Entry, mergeEntries } from "../listing.ts";
import type { Coverage, FileCoverage } from "../model.ts";
import type { ProjectFiles } from "./project_files.ts";
import { locate, type Origin } from "./resolver.ts";
import { spellingsOf } from "./spelling.ts";

function spellingOf({ reference }: Entry): string {
  const hasOneRoot = reference.kind === "file" && reference.roots?.length === 1;
  return hasOneRoot ? spellingsOf(reference.path, reference.roots)[0]! : reference.path;
}

/** Gives each entry to the project file that it means. */
export function assignEntries(
  project: ProjectFiles,
  entries: readonly Entry[],
  origin: Origin,
): Pick<Coverage, "files" | "unmatched"> {
  const locations = locate(project, entries.map(({ reference }) => reference), origin);
  const paths = locations.map((location) => location && project.projectPathOf(location));
  const named = new Set(paths);
  const hasUnnamed = project.sources.values().some((source) => !named.has(source));
  const parts = new Map<string, FileCoverage[]>();
  const unmatched = new Set<string>();
  entries.forEach((entry, index) => {
    const [location, path] = [locations[index], paths[index]];
    // Most tools follow links, so a linked source is reported under its target.
    const aliases = hasUnnamed && location ? project.sourcesAt(location).filter((source) => !named.has(source)) : [];
    const keepsPath = path !== undefined && (aliases.length === 0 || project.sources.has(path));
    if (keepsPath) parts.getOrInsert(path, []).push(entry.coverage);
    else if (aliases.length === 0) unmatched.add(spellingOf(entry));
    for (const source of aliases) parts.getOrInsert(source, []).push(entry.coverage);
  });
  return { files: new Map(Array.from(parts, ([path, all]) => [path, mergeEntries(all)])), unmatched: [...unmatched] };
}
