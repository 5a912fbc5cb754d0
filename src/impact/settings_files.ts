import { posix } from "node:path";
import { entriesOf } from "../system/files.ts";
import { depthInRepository } from "../system/git.ts";

/** Manifests, lock files, and the configs of runtimes, compilers and runners. No trace sees them all being read. */
const SETTINGS_NAME = new RegExp(`^(${
  [
    /package(-lock)?\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-(lock|workspace)\.yaml|bun\.lockb?|bunfig\.toml|\.pnp\.c?js/,
    /deno\.(jsonc?|lock)|import[-_]?map\.json|[jt]sconfig.*\.json|\.nvmrc|\.node-version|\.browserslistrc/,
    /(vite|vitest|jest|babel|postcss|svelte|nyc|c8)\.(config|workspace)\..+|\.(babel|swc|mocha|nyc|c8)rc(\..+)?/,
    /pyproject\.toml|setup\.cfg|tox\.ini|\.?pytest\.(ini|toml)|\.coveragerc|requirements.*\.txt|(site|user)customize\.py/,
    /(poetry|uv|pdm|pixi)\.lock|Pipfile(\.lock)?|\.python-version/,
    /composer\.(json|lock)|phpunit(\.dist)?\.xml(\.dist)?|php\.ini/,
    /go\.(mod|sum|work|work\.sum)|Cargo\.(toml|lock)|rust-toolchain(\.toml)?|build\.rs/,
    /pom\.xml|(build|settings)\.gradle(\.kts)?|.+\.(csproj|sln|props)|Gemfile(\.lock)?|\.rspec/,
    /\.tool-versions|\.env(\.(local|test|testing|development)(\.local)?)?/,
  ].map(({ source }) => source).join("|")
})$`);

/** The folder whose tests a file sets up, if it is such a file. One above the project sets up all of it. */
export function folderSetUpBy(path: string): string | undefined {
  // No trace looks into installed packages, even those that git tracks or that a schema generates.
  if (/(^|\/)node_modules\/|\.prisma$/.test(path)) return "";
  const { dir, base } = posix.parse(path);
  return !SETTINGS_NAME.test(base) ? undefined : /^(\.\.\/?)+$/.test(dir) ? "" : dir;
}

/** The settings files in these folders, which git may ignore, and above the project within its repository. */
export function settingsFilesAround(root: string, folders: readonly string[]): string[] {
  const depth = depthInRepository(root);
  const above = Array.from({ length: depth }, (_, index) => "../".repeat(index + 1));
  return [...new Set(["", ...folders, ...above])].flatMap((folder) =>
    entriesOf(`${root}/${folder}`).filter(({ name }) => SETTINGS_NAME.test(name)).map(({ name }) =>
      posix.join(folder, name)
    )
  );
}
