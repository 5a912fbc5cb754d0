import { posix } from "node:path";
import { globMatcher, type PathMatcher } from "../system/globs.ts";
import type { Affixes, Ecosystem, Package } from "./ecosystem.ts";
import { ancestorsOf } from "./packages.ts";

const IGNORED_EVERYWHERE = ["**/fixtures", "**/__fixtures__", "**/testdata", "examples", "example"];
/** Where this share of the tests say so in their names, the other files in a test folder are their helpers. */
const MARKED_SHARE = 0.85;

export interface TestFile extends Affixes {
  readonly path: string;
  readonly dir: string;
  /** The name of the source that it would own. */
  readonly name: string;
  /** The outermost test folder that holds it. */
  readonly testFolder: string | undefined;
}

/** A package's files by their role, relative to the package. */
export interface Inventory {
  readonly sources: readonly string[];
  readonly tests: readonly TestFile[];
  /** Each file that is no source, with the glob that says so. */
  readonly others: ReadonlyMap<string, string>;
}

export function takeInventory({ ecosystem, files }: Pick<Package, "ecosystem" | "files">): Inventory {
  const ignoredBy = globFinder([...IGNORED_EVERYWHERE, ...ecosystem.ignored]);
  const testFolderBy = globFinder(ecosystem.testFolders);
  const isOtherTest = globMatcher(ecosystem.otherTests ?? []);
  const [sources, tests, others] = [[] as string[], [] as TestFile[], new Map<string, string>()];
  for (const path of files) {
    const [ignored, folder] = [ignoredBy(path), testFolderBy(path)];
    const test = ignored || (ecosystem.keepsTestsApart && !folder)
      ? undefined
      : testOf(path, ecosystem, folder?.path, isOtherTest);
    if (test && ecosystem.isCollected?.(path) !== false) tests.push(test);
    const glob = (folder ?? ignored)?.glob ?? (test && globOf(test));
    if (glob) others.set(path, glob);
    else sources.push(path);
  }
  const marked = tests.filter((test) => !isBare(test));
  const areHelpers = !isBare(ecosystem.affixes[0]!) && marked.length >= tests.length * MARKED_SHARE;
  return { sources, tests: areHelpers ? marked : tests, others };
}

export function isBare({ prefix, suffix }: Affixes): boolean {
  return prefix + suffix === "";
}

function testOf(
  path: string,
  { affixes }: Ecosystem,
  testFolder: string | undefined,
  isOtherTest: PathMatcher,
): TestFile | undefined {
  const { dir, name: stem } = posix.parse(path);
  const fits = ({ prefix, suffix }: Affixes): boolean =>
    stem.startsWith(prefix) && stem.endsWith(suffix) && stem.length > (prefix + suffix).length;
  const fitting = affixes.find((form) => !isBare(form) && fits(form)) ??
    (testFolder === undefined ? undefined : affixes.find(isBare));
  if (!fitting) return isOtherTest(path) ? { path, dir, testFolder, name: "", prefix: stem, suffix: "" } : undefined;
  const name = stem.slice(fitting.prefix.length, stem.length - fitting.suffix.length);
  return { path, dir, testFolder, name, ...fitting };
}

function globOf({ path, prefix, name, suffix }: TestFile): string {
  return `**/${prefix}${name && "*"}${suffix}${posix.extname(path)}`;
}

interface Match {
  readonly path: string;
  readonly glob: string;
}

/** Finds the outermost of a file's folders, or else the file itself, that one of the globs matches. */
export function globFinder(globs: readonly string[]): (path: string) => Match | undefined {
  const matchers = globs.map((glob) => ({ glob, matches: globMatcher([glob]) }));
  const known = new Map<string, Match | undefined>([["", undefined]]);
  const find = (path: string): Match | undefined => {
    if (!known.has(path)) {
      const outer = find(ancestorsOf(path)[0]!);
      const glob = outer ? undefined : matchers.find(({ matches }) => matches(path))?.glob;
      known.set(path, glob === undefined ? outer : { path, glob });
    }
    return known.get(path);
  };
  return find;
}
