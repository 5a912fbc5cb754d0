import { join } from "node:path";
import { launch } from "../../execution/launch.ts";
import { entriesOf, isFile, readText } from "../../system/files.ts";
import { shortHash } from "../../system/hashes.ts";
import { foldersUpFrom } from "../../system/paths.ts";
import type { Environment, RunnerPlace } from "../runner.ts";
import { nodeLaunch } from "./node_process.ts";
import { findPackage } from "./project_install.ts";

/** What Node and the packages that ask about the terminal or CI read where the tracer does not look. */
export const NODE_VARIABLES = [
  ...["TZ", "LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "FORCE_COLOR", "NO_COLOR", "DEBUG", "CI"],
  ...["NODE_OPTIONS", "NODE_ENV", "NODE_PATH", "NODE_PRESERVE_SYMLINKS", "NODE_ICU_DATA", "NODE_EXTRA_CA_CERTS"],
  ...["NODE_TLS_REJECT_UNAUTHORIZED", "NODE_PENDING_DEPRECATION", "BABEL_ENV", "BROWSERSLIST", "BROWSERSLIST_ENV"],
];

/** Where npm, pnpm and Yarn note what they have installed, and the lock files of Bun and Deno, which do not. */
const STATE_FILES = [
  ...[".package-lock.json", ".pnpm/lock.yaml", ".yarn-integrity", ".yarn-state.yml"].map((name) =>
    `node_modules/${name}`
  ),
  ...["bun.lock", "bun.lockb", "deno.lock"],
];
/** The registry differs between machines that install the same packages. */
const REGISTRY = /(?<!\+)https?:\/\/[^\s"]+\/-\//g;

/** A hash of the packages that can be loaded from an absolute folder, and of the patches that are applied to them. */
export function installedPackages(cwd: string): string {
  const files = foldersUpFrom(cwd).flatMap((folder) => {
    const patches = entriesOf(join(folder, "patches")).map(({ name }) => `patches/${name}`);
    return [...STATE_FILES, ...patches.filter((name) => name.endsWith(".patch")).sort()].map((name) =>
      join(folder, name)
    );
  });
  return shortHash(files.filter(isFile).map((path) => readText(path).replace(REGISTRY, "")).join("\0"));
}

/** The versions of Node and of the named packages, and what else is installed. */
export async function nodeEnvironment({ cwd, signal }: RunnerPlace, ...names: string[]): Promise<Environment> {
  const asked = launch(nodeLaunch(cwd, ["--version"], signal));
  const versions = names.map((name) => [name, findPackage(cwd, name)?.version ?? "none"]);
  const packages = installedPackages(cwd);
  // Opening the runner explains a missing Node.
  return { node: (await asked).stdout.trim() || "none", ...Object.fromEntries(versions), packages };
}
