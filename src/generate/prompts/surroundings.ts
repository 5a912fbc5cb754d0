// What a writer must know of the project around a source.
import { posix } from "node:path";
import { ImportGraph } from "../../impact/graph/graph.ts";
import { isGeneratedTest } from "../../ownership/generated.ts";
import { outlineOf } from "../../syntax/outline.ts";
import { foldersUpFrom, pathBeneath } from "../../system/paths.ts";
import type { Gap } from "../gaps.ts";
import type { Project } from "../task/scope.ts";

const SCRIPT_ENDING = /\.[cm]?[jt]sx?$/;
/** These find a module without its extension. */
const BUNDLING = ["vitest", "jest"];

/** The test whose style to follow: the source's own, or else the nearest. One that a person wrote comes first. */
export function neighbourOf({ subjects, files }: Project, gap: Gap, test: string): string | undefined {
  const folders = foldersUpFrom(posix.dirname(test));
  const distance = (path: string): number =>
    (isGeneratedTest(path) ? 1_000 : 0) +
    (gap.owners.includes(path) ? -1 : folders.findIndex((folder) => folder === "." || pathBeneath(folder, path)));
  return [...subjects.values()]
    .filter(({ structure, path }) => structure.key === gap.structure.key && isPython(path) === isPython(gap.path))
    .flatMap(({ owners, path }) => owners.filter((owner) => owner !== path))
    .map((path) => ({ path, distance: distance(path) }))
    .sort((left, right) => left.distance - right.distance).find(({ path }) => files.has(path))?.path;
}

/** The statement by which a test at this path reaches the source. */
export function importLine(project: Project, gap: Gap, test: string, neighbour = ""): string {
  if (isPython(gap.path)) return `from ${moduleOf(project, gap, neighbour)} import ...`;
  const relative = posix.relative(posix.dirname(test), gap.path).replace(/^(?!\.\.\/)/, "./");
  const styles = [...neighbour.matchAll(/(?:from |require\()["'](\.[^"']*)["']/g)].map((match) => match[1]!);
  const keepsEnding = !BUNDLING.includes(gap.structure.test.runner ?? "") || /\.[cm][jt]s$/.test(gap.path) ||
    styles.some((style) => SCRIPT_ENDING.test(style));
  const compiled = styles.some((style) => /\.[cm]?js$/.test(style)) && gap.structure.test.runner !== "deno";
  const spelled = compiled ? relative.replace(/ts(x?)$/, "js$1") : relative;
  const specifier = JSON.stringify(keepsEnding ? spelled : relative.replace(SCRIPT_ENDING, ""));
  const isCommonJs = /^(module\.)?exports\b/m.test(gap.text) && gap.structure.test.runner !== "vitest";
  return isCommonJs ? `const { ... } = require(${specifier});` : `import { ... } from ${specifier};`;
}

/** The sources that this one imports, whose types and constructors a test may need. */
export async function importsOf({ config: { root }, files, subjects }: Project, gap: Gap): Promise<string[]> {
  const graph = new ImportGraph({
    root,
    cwd: gap.structure.test.cwd,
    files: files.paths,
    outlineOf: (path) => outlineOf(path, files.read(path) ?? ""),
  });
  const { values, types } = await graph.importsOf(gap.path);
  // Python loads these on the way to any module.
  return [...values, ...types].filter((path) => subjects.has(path) && posix.basename(path) !== "__init__.py");
}

/** The nearest `conftest.py`, whose fixtures the test can use. */
export function conftestOf({ files }: Project, test: string): string | undefined {
  const above = isPython(test) ? foldersUpFrom(posix.dirname(test)) : [];
  return above.map((folder) => posix.join(folder, "conftest.py")).find((path) => files.has(path));
}

function isPython(path: string): boolean {
  return path.endsWith(".py");
}

/** The spelling that the neighbour has, since that is known to work, or else the one that the packages give. */
function moduleOf(project: Project, gap: Gap, neighbour: string): string {
  const dotted = (path: string): string => path.replace(/(\/__init__)?\.py$/, "").replaceAll("/", ".");
  const used = gap.path.split("/").map((_, index, parts) => dotted(parts.slice(index).join("/")))
    .find((name) => new RegExp(`^(from|import) ${RegExp.escape(name)}(?![\\w.])`, "m").test(neighbour));
  return used ?? dotted(posix.relative(importRoot(project, gap), gap.path));
}

function importRoot({ files }: Project, { path, structure }: Gap): string {
  const folders = foldersUpFrom(posix.dirname(path));
  const top = folders.findLast((folder) => folder !== "." && files.has(posix.join(folder, "__init__.py")));
  if (top !== undefined) return posix.dirname(top);
  return folders.findLast((folder) => posix.basename(folder) === "src") ?? (structure.test.cwd || ".");
}
