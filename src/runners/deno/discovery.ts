import { join, resolve } from "node:path";
import { entriesOf, isDirectory, isFile } from "../../system/files.ts";
import { isWithin } from "../../system/paths.ts";
import { type Arguments, valuesOf } from "../arguments.ts";
import type { Package } from "./configs.ts";

const SCRIPT = /(?<!\.d)\.[cm]?ts$|\.([cm]?js|[jt]sx)$/i;
const TEST_NAME = /(^|[/._])test\.[^./]+$|\/__tests__\//;
const SKIPPED_FOLDER = /^(node_modules|\.git|\.parity)$/i;
const GLOB_OR_NEGATION = /^!|[*?]/;
const SELECTING_OPTION = /^--(ext|vendor)$/;

/** The absolute paths of the files that `deno test` would run, or `undefined` unless plain paths alone choose them. */
export function discoverPlainly(cwd: string, args: Arguments, packages: readonly Package[]): string[] | undefined {
  const { folder, config } = packages[0] ?? { folder: cwd, config: {} };
  const listed = args.paths.length > 0 ? args.paths : config.test?.include;
  const unlisted = [...config.exclude ?? [], ...config.test?.exclude ?? [], ...config.vendor ? ["vendor"] : []];
  const ignored = valuesOf(args, "--ignore").flatMap((list) => list.split(","));
  const isIntricate = packages.some(({ hasMembers }) => hasMembers) || config.links !== undefined ||
    (config.test?.include !== undefined && folder !== cwd) || (ignored.length > 0 && unlisted.length > 0) ||
    args.options.some(({ name }) => SELECTING_OPTION.test(name)) ||
    [...listed ?? [], ...unlisted, ...ignored].some((entry) => GLOB_OR_NEGATION.test(entry));
  if (isIntricate) return undefined;

  const excluded = [...unlisted.map((entry) => resolve(folder, entry)), ...ignored.map((entry) => resolve(cwd, entry))];
  const isExcluded = (path: string): boolean => excluded.some((entry) => isWithin(entry, path));
  const starts = (listed ?? ["."]).map((entry) => resolve(cwd, entry));
  const isOrdinary = (start: string): boolean =>
    !isExcluded(start) && (isDirectory(start) || (isFile(start) && SCRIPT.test(start)));
  if (!starts.every(isOrdinary)) return undefined;
  return [...new Set(starts.flatMap((start) => isFile(start) ? [start] : testsIn(start, isExcluded)))];
}

/** Unlike `listFiles`, this takes dot files too. */
function testsIn(folder: string, isExcluded: (path: string) => boolean): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (isExcluded(path)) return [];
    if (entry.isDirectory) return SKIPPED_FOLDER.test(entry.name) ? [] : testsIn(path, isExcluded);
    return SCRIPT.test(path) && TEST_NAME.test(path) && isFile(path) ? [path] : [];
  });
}
