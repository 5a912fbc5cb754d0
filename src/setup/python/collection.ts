import { globMatcher, type PathMatcher } from "../../system/globs.ts";
import { joinPath } from "../../system/paths.ts";
import type { Package } from "../ecosystem.ts";
import { type Folder, stringsAt } from "../folder.ts";

const PYTEST_CONFIGS: readonly (readonly [string, ...string[]])[] = [
  ["pytest.toml", "pytest"],
  ["pytest.ini", "pytest"],
  ["pyproject.toml", "tool", "pytest", "ini_options"],
  ["pyproject.toml", "tool", "pytest"],
  ["tox.ini", "pytest"],
  ["setup.cfg", "tool:pytest"],
];

export async function pytestSetting(folder: Folder, key: string): Promise<{ file: string; text: string } | undefined> {
  for (const [name, ...keys] of PYTEST_CONFIGS) {
    const section = await folder.value(name, ...keys);
    if (section) return { file: folder.pathOf(name), text: stringsAt(section, key).join(" ") };
  }
  return undefined;
}

export async function pytestWords(folder: Folder, key: string): Promise<string[]> {
  return (await pytestSetting(folder, key))?.text.match(/\S+/g) ?? [];
}

/** Follows pytest's `testpaths` and `norecursedirs`. */
export async function collectedIn({ folder, files }: Package): Promise<PathMatcher> {
  const roots = (await pytestWords(folder, "testpaths")).map((path) => joinPath(path));
  const isInRoot = globMatcher(roots.flatMap((path) => [path, `${path}/**`]).filter(Boolean));
  const skipped = (await pytestWords(folder, "norecursedirs")).map((glob) => joinPath("**", glob, "**/*"));
  const isSkipped = globMatcher(skipped);
  // Where none of the roots exists, pytest starts at the top.
  const hasRoots = !roots.includes("") && files.some(isInRoot);
  return (path) => (!hasRoots || isInRoot(path)) && !isSkipped(path);
}
