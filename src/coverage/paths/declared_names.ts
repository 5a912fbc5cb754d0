// Finds files from names that the code declares: Go modules and JVM packages.
import { posix } from "node:path";
import { detach } from "../text_stream.ts";
import type { ProjectFiles } from "./project_files.ts";
import { fold } from "./spelling.ts";

function modulesIn(text: string): string[] {
  const name = /^\s*module[\s(]+["`]?([^\s"`)]+)/m.exec(text.replace(/\/\/.*/g, ""))?.[1];
  return name ? [detach(name)] : [];
}

/** Scala nests a file's successive clauses, so each one gives a longer package. */
function packagesIn(text: string): string[] {
  const code = text.replace(/\/\*.*?(?:\*\/|$)|\/\/[^\n]*/gs, " ");
  const packages: string[] = [];
  for (const [, name] of code.matchAll(/^[ \t\uFEFF]*package\s+(?:object\s+)?([^\s;{:]+)/gm)) {
    packages.push(detach(posix.join(packages.at(-1) ?? "", name!.replaceAll("`", "").replaceAll(".", "/"))));
  }
  return packages;
}

function preferring<T>(items: readonly T[], isPreferred: (item: T) => boolean): readonly T[] {
  const preferred = items.filter(isPreferred);
  return preferred.length > 0 ? preferred : items;
}

/** The locations that a Go import path can mean. `folders` are those around the artifact, nearest first. */
export function findGoFile(project: ProjectFiles, folders: readonly string[], path: string): readonly string[] {
  const modules = project.named("go.mod").flatMap((file) =>
    project.declaredIn(file, modulesIn).filter((name) => path.startsWith(`${name}/`))
      .map((name) => ({ name, folder: project.prefix + file.slice(0, -"go.mod".length) }))
  );
  const longest = Math.max(...modules.map(({ name }) => name.length));
  const copies = modules.filter(({ name }) => name.length === longest);
  const nearest = folders.find((folder) => copies.some((copy) => copy.folder === folder));
  return preferring(copies, ({ folder }) => folder === nearest)
    .flatMap(({ folder }) => project.fileAt(fold(folder + path.slice(longest + 1))) ?? []);
}

/** The locations that `package/File.java` can mean. `folders` are those around the artifact, nearest first. */
export function findJvmFile(
  project: ProjectFiles,
  folders: readonly string[],
  { path, group }: { path: string; group: string | undefined },
): readonly string[] {
  const ending = `/${fold(path)}`.normalize();
  const wanted = posix.dirname(ending).slice(1);
  const hasEnding = (file: string): boolean => `/${file}`.normalize().endsWith(ending);
  // The right ending is not enough where a file declares another package: acme/Id.java is not com/acme/Id.java.
  const candidates = project.named(posix.basename(ending)).filter((file) => {
    const packages = project.declaredIn(file, packagesIn);
    return packages.length > 0 ? packages.includes(wanted) : hasEnding(file);
  });
  const inGroup = preferring(candidates, (file) => group !== undefined && `/${file}`.includes(`/${group}/`));
  const locations = preferring(inGroup, hasEnding).map((file) => project.prefix + file);
  const nearest = folders.find((folder) => locations.some((location) => location.startsWith(folder)));
  return locations.filter((location) => location.startsWith(nearest ?? ""));
}
