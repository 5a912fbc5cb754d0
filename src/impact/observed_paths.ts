import { join, resolve } from "node:path";
import { unlessUnreadable } from "../system/errors.ts";
import { depthInRepository } from "../system/git.ts";
import { homeFolder, isWithin, relativePath } from "../system/paths.ts";
import { MACHINERY } from "./project_files.ts";
import type { Snapshot } from "./snapshot.ts";

const INSTALLED = /(^|\/)(vendor|\.?venv|dist-packages|lib(64)?\/python\d[\d.t]*)(\/|$)/;
const SYSTEM = /^\/(proc|sys|dev|etc|run|nix|s?bin|lib\w*|usr\/(s?bin|lib\w*|local|share|include))(\/|$)/;

/**
 * Names the paths that a runner saw, from the project root. It leaves out those that the environment's fingerprint
 * stands for, and the temporary files outside the repository.
 */
export function observedPaths(root: string, snapshot: Snapshot): (spelled: string) => string | undefined {
  const top = join(root, "../".repeat(depthInRepository(root)));
  const toolchains = `${homeFolder()}/.`;
  const isInstalled = (path: string): boolean => MACHINERY.test(path) || INSTALLED.test(path);

  const nameOf = (absolute: string): string | undefined => {
    const path = relativePath(root, absolute);
    if (snapshot.files.has(path)) return path;
    if (isInstalled(path)) {
      // A workspace package is reached through a link among the installed ones.
      const real = unlessUnreadable(() => Deno.realPathSync(absolute)) ?? absolute;
      return real === absolute ? undefined : nameOf(real);
    }
    if (isWithin(top, absolute)) return path;
    return !SYSTEM.test(absolute) && !absolute.startsWith(toolchains) && snapshot.isSteadyFile(path) ? path : undefined;
  };
  const names = new Map<string, string | undefined>();
  return (spelled) => names.getOrInsertComputed(spelled, () => nameOf(resolve(root, spelled)));
}
