import { dirname, join, parse, resolve, sep } from "node:path";
import { ParityError, unlessMissing } from "./errors.ts";
import { realPathIfPresent } from "./files.ts";
import { homeFolder, isWithin } from "./paths.ts";
import { statePaths } from "./state.ts";

/** What messages call a path that Parity is about to replace. */
export interface Purpose {
  /** As in `Refusing unsafe coverage artifact path`. */
  readonly unsafe: string;
  /** As in `Refusing symlink component in coverage artifact`. */
  readonly linked: string;
}

/** The absolute form of a configured path, once it is certain that replacing it harms nothing else. */
export function guardPath(root: string, configured: string, purpose: Purpose): string {
  const spelled = resolve(root, configured);
  const path = withoutLinks(root, spelled);
  const home = realPathIfPresent(homeFolder() ?? root);
  const target = path ?? spelled;
  const { folder, ignoreFile, lock, plugins, cache, store } = statePaths(root);
  const isUnsafe = isWithin(target, root) || target === dirname(target) || target === home ||
    target === folder || [ignoreFile, lock, plugins, cache, store].some((reserved) => isWithin(reserved, target));
  if (isUnsafe) {
    const hint = "Parity replaces this path, so choose one of its own, such as a folder beneath .parity/.";
    throw new ParityError(`Refusing unsafe ${purpose.unsafe}: ${spelled}`, { hint });
  }
  if (path === undefined) throw new ParityError(`Refusing symlink component in ${purpose.linked}: ${spelled}`);
  return path;
}

/** Follows only the links that lead to the project itself, as `/tmp` does on macOS. `undefined` at any other. */
function withoutLinks(root: string, path: string): string | undefined {
  let current = parse(path).root;
  for (const segment of path.slice(current.length).split(sep)) {
    const next = join(current, segment);
    if (!unlessMissing(() => Deno.lstatSync(next))?.isSymlink) {
      current = next;
      continue;
    }
    const target = realPathIfPresent(next);
    if (target === undefined || isWithin(root, next) || !isWithin(target, root)) return undefined;
    current = target;
  }
  return current;
}
