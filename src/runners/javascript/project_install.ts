import { join } from "node:path";
import { ParityError } from "../../system/errors.ts";
import { isFile } from "../../system/files.ts";
import { readJsonObject } from "../../system/json.ts";
import { foldersUpFrom } from "../../system/paths.ts";

/** A package in the project's own `node_modules`. */
export interface InstalledPackage {
  /** Its real, absolute folder. Under pnpm, its own dependencies are found from here and not from the project. */
  readonly folder: string;
  readonly version: string;
  readonly major: number;
}

/** The commands that add a development dependency, and the files that mark a project as the manager's own. */
const MANAGERS = [
  { name: "pnpm", marks: ["pnpm-lock.yaml", "pnpm-workspace.yaml"], add: "pnpm add -D" },
  { name: "yarn", marks: ["yarn.lock", ".yarnrc.yml"], add: "yarn add -D" },
  { name: "bun", marks: ["bun.lock", "bun.lockb"], add: "bun add -d" },
  { name: "npm", marks: ["package-lock.json"], add: "npm install -D" },
] as const;

/** Looks for a package as Node does: in `node_modules` of the absolute folder `from`, then of each folder above it. */
export function findPackage(from: string, name: string): InstalledPackage | undefined {
  const found = foldersUpFrom(from).map((folder) => join(folder, "node_modules", name))
    .find((folder) => isFile(join(folder, "package.json")));
  if (found === undefined) return undefined;
  const version = String(manifestIn(found).version ?? "0.0.0");
  return { folder: Deno.realPathSync(found), version, major: Number.parseInt(version) };
}

/** Like `findPackage`, but a missing package is an error whose hint installs it, and `companions` with it. */
export function requirePackage(from: string, name: string, companions: readonly string[] = []): InstalledPackage {
  const found = findPackage(from, name);
  if (found) return found;
  throw new ParityError(`Cannot find the package "${name}" in node_modules of ${from} or of a folder above it`, {
    hint: `Install it with: ${installCommand(from, [name, ...companions])}`,
  });
}

/** The command that, run in `from`, adds development dependencies with the project's package manager. */
export function installCommand(from: string, packages: readonly string[]): string {
  const manager = foldersUpFrom(from).values().map(managerOf).find(Boolean) ?? MANAGERS[3];
  // pnpm refuses to add to the root of a workspace unless told to.
  const flags = manager.name === "pnpm" && isFile(join(from, "pnpm-workspace.yaml")) ? ["-w"] : [];
  return [manager.add, ...flags, ...packages].join(" ");
}

function managerOf(folder: string): typeof MANAGERS[number] | undefined {
  const declared = String(manifestIn(folder).packageManager).split("@")[0];
  return MANAGERS.find(({ name }) => name === declared) ??
    MANAGERS.find(({ marks }) => marks.some((mark) => isFile(join(folder, mark))));
}

/** The keys of a folder's package.json; none if it has no such file. */
export function manifestIn(folder: string): Record<string, unknown> {
  const path = join(folder, "package.json");
  return isFile(path) ? readJsonObject(path, "Repair the file, or install the project's packages again.") : {};
}
