import { basename, join } from "node:path";
import { entriesOf, isDirectory, isFile } from "../../system/files.ts";
import { isWithin } from "../../system/paths.ts";
import { isMatched, type Pattern, patternsOf } from "./patterns.ts";
import type { Package, Workspace } from "./workspace.ts";

const SCRIPT = /(?<!\.d)\.[cm]?ts$|\.([cm]?js|[jt]sx)$/i;
const TEST_NAME = /(^|[/._])test\.[^./]+$|\/__tests__\//;
const SKIPPED_FOLDER = /^(node_modules|\.git|\.parity)$/i;

/** What the command line says. Either list, unless it is empty, replaces its counterpart in deno.json. */
export interface Selection {
  readonly cwd: string;
  readonly paths: readonly string[];
  readonly ignored: readonly string[];
}

interface Scope {
  readonly include: readonly Pattern[];
  readonly exclude: readonly Pattern[];
}

/** The absolute paths of the files that `deno test` would run. Deno has no command that lists them. */
export function discoverTests(workspace: Workspace, selection: Selection): string[] {
  const { root } = workspace;
  const bases = namedBy(selection).filter(({ isNegated }) => !isNegated).map(({ base }) => base);
  const reached = [...new Set(bases.flatMap((base) => packagesFor(base, workspace)))];
  const deepestFirst = reached.toSorted((left, right) => right.folder.length - left.folder.length);
  const ownerOf = (path: string): Package => deepestFirst.find(({ folder }) => isWithin(folder, path)) ?? root;
  const vendor = root.config?.vendor ? join(root.folder, "vendor") : undefined;
  return reached.flatMap((owner) => {
    const { include, exclude } = scopeOf(owner, root, selection);
    const isEntered = (folder: string): boolean =>
      folder !== vendor && !SKIPPED_FOLDER.test(basename(folder)) && !isMatched(exclude, folder);
    const starts = [...include.filter(({ isNegated }) => !isNegated), ...exclude.filter(({ isNegated }) => isNegated)]
      .map(({ base }) => owner !== root && isWithin(base, owner.folder) ? owner.folder : base)
      .filter((start) => ownerOf(start) === owner && !isMatched(exclude, start));
    return [...new Set(starts)].flatMap((start) => filesAt(start, isEntered)).filter((path) =>
      SCRIPT.test(path) && (TEST_NAME.test(path) || include.some(({ names }) => names(path))) &&
      isMatched(include, path) && !isMatched(exclude, path) && ownerOf(path) === owner
    );
  });
}

function namedBy({ cwd, paths }: Selection): Pattern[] {
  return patternsOf(cwd, paths.length > 0 ? paths : ["."]);
}

/** Deno takes the packages at or beneath a path, and the one around it only if there is none. */
function packagesFor(base: string, { root, members }: Workspace): Package[] {
  const beneath = [root, ...members].filter(({ folder, config }) => config && isWithin(base, folder));
  return beneath.length > 0 ? beneath : [members.findLast(({ folder }) => isWithin(folder, base)) ?? root];
}

function scopeOf(owner: Package, root: Package, selection: Selection): Scope {
  const own = listsOf(owner);
  const inherited = owner === root ? { include: [], exclude: [] } : listsOf(root);
  const isInside = ({ base }: Pattern): boolean => isWithin(owner.folder, base);
  const include = [...inherited.include.filter(isInside), ...own.include];
  const exclude = [...inherited.exclude.filter((pattern) => pattern.isGlob || isInside(pattern)), ...own.exclude];
  const isListed = include.length > 0 || owner.config?.test?.include !== undefined;
  const named = namedBy(selection);
  const ignored = patternsOf(selection.cwd, selection.ignored)
    .filter(({ base }) => named.some((path) => isWithin(path.base, base) || isWithin(base, path.base)));
  return {
    include: selection.paths.length === 0 && isListed ? include : named,
    exclude: ignored.length > 0 ? ignored : exclude,
  };
}

function listsOf({ folder, config: { exclude = [], test } = {} }: Package): Scope {
  return {
    include: patternsOf(folder, test?.include),
    exclude: patternsOf(folder, [...exclude, ...test?.exclude ?? []]),
  };
}

/** Unlike `listFiles`, this takes dot files too. */
function filesAt(start: string, isEntered: (folder: string) => boolean): string[] {
  if (!isDirectory(start)) return isFile(start) ? [start] : [];
  return entriesOf(start).flatMap((entry) => {
    const path = join(start, entry.name);
    if (entry.isDirectory) return isEntered(path) ? filesAt(path, isEntered) : [];
    return entry.isFile || isFile(path) ? [path] : [];
  });
}
