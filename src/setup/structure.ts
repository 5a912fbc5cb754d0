import { posix } from "node:path";
import type { StructureDocument } from "../config/schema.ts";
import { buildStructure } from "../config/structures.ts";
import { TestPatterns } from "../ownership/patterns.ts";
import { escapeGlob } from "../system/globs.ts";
import { joinPath, pathBeneath, sortedPaths } from "../system/paths.ts";
import type { Package } from "./ecosystem.ts";
import { globFinder, type Inventory } from "./inventory.ts";
import { chooseLayout, type Layout } from "./layout.ts";
import { ancestorsOf } from "./packages.ts";
import { MIRRORED, type Pattern } from "./pairing.ts";

/** The keys of a structure that say which files are sources, and which test owns each. */
export interface Ownership {
  readonly paths: { readonly source: string; readonly test: string };
  readonly settings: {
    readonly source_extension: string[];
    readonly test_extension?: string[];
    readonly test_prefix?: string;
    readonly test_suffix?: string;
  };
  readonly test_pattern?: string[];
  readonly exclude?: string[];
}

/** Spells a layout in the words of `parity.yaml`. */
export function ownershipOf(root: string, found: Package, inventory: Inventory, layout: Layout): Ownership {
  const { sourceFolder, patterns } = layout;
  const { folder, ecosystem } = found;
  const testFolder = [patterns[0]!.folder, ...ancestorsOf(patterns[0]!.folder)]
    .find((outer) => patterns.every(({ folder }) => isAtOrBeneath(outer, folder)))!;
  const extensionsOf = (paths: readonly string[]): string[] =>
    ecosystem.extensions.filter((extension) => paths.some((path) => path.endsWith(extension)));
  const sourceExtensions = extensionsOf(inventory.sources.filter((path) => isAtOrBeneath(sourceFolder, path)));
  const owning = inventory.tests.filter(({ dir, prefix, suffix }) =>
    patterns.some((p) => p.prefix === prefix && p.suffix === suffix && isAtOrBeneath(p.folder, dir))
  );
  const testExtensions = extensionsOf(owning.map(({ path }) => path));
  const needsTestExtensions = testExtensions.some((extension) => !sourceExtensions.includes(extension));
  const extensions = needsTestExtensions ? testExtensions : sourceExtensions;
  const isPlain = ({ place, prefix, suffix }: Pattern): boolean => place === MIRRORED && !(prefix && suffix);
  const plain = patterns.length === 1 ? patterns.find(isPlain) : undefined;

  const ownership = {
    paths: { source: folder.pathOf(sourceFolder) || ".", test: folder.pathOf(testFolder) || "." },
    settings: {
      source_extension: sourceExtensions,
      ...needsTestExtensions && { test_extension: testExtensions },
      ...plain && (plain.prefix ? { test_prefix: plain.prefix } : { test_suffix: plain.suffix }),
    },
    ...!plain && { test_pattern: patterns.map((pattern) => spell(pattern, testFolder, extensions)) },
  };
  const exclude = exclusionsOf(root, found, inventory, sourceFolder, ownership);
  return { ...ownership, ...exclude.length > 0 && { exclude } };
}

/** The ownership of some files at the top of a package, whose other sources have a folder and a structure. */
export function ownershipOfTop(root: string, found: Package, inventory: Inventory, sources: string[]): Ownership {
  const isAtTop = (path: string): boolean => !path.includes("/");
  const others = new Map(inventory.others.entries().filter(([path]) => isAtTop(path)));
  for (const path of inventory.sources) {
    if (isAtTop(path) && !sources.includes(path)) others.set(path, escapeGlob(path));
  }
  const top = { ...inventory, sources, others };
  const layout = chooseLayout(top, [""], found.ecosystem.affixes[0]!)!;
  const { exclude = [], ...ownership } = ownershipOf(root, { ...found, foreign: [] }, top, layout);
  return { ...ownership, exclude: ["*/*", ...exclude.filter((glob) => glob !== found.ecosystem.installFolder)] };
}

function spell({ folder, place, prefix, suffix }: Pattern, testFolder: string, extensions: readonly string[]): string {
  const name = `${prefix}{name}${suffix}${extensions.length === 1 ? extensions[0] : "{ext}"}`;
  return joinPath(folder.slice(testFolder.length), place, name);
}

/** The globs for whatever the structure would otherwise take for a source. */
function exclusionsOf(
  root: string,
  { folder, foreign, ecosystem }: Package,
  { others }: Inventory,
  sourceFolder: string,
  entry: Ownership & StructureDocument,
): string[] {
  const structure = buildStructure({ file: "", root, top: {} }, entry, 0);
  const patterns = new TestPatterns(structure);
  const nestedTests = pathBeneath(structure.sourceFolder, structure.testFolder) || undefined;
  const isSeen = (path: string): boolean => {
    const inner = pathBeneath(sourceFolder, path);
    return inner !== undefined && (nestedTests === undefined || !isAtOrBeneath(nestedTests, inner));
  };
  const finders = new Map<string, ReturnType<typeof globFinder>>();
  const globs = [...others].flatMap(([path, glob]) => {
    const looksLikeSource = isSeen(path) && entry.settings.source_extension.includes(posix.extname(path));
    if (!looksLikeSource || patterns.isTest(folder.pathOf(path))) return [];
    // A glob starts at the package, and may not hold when it starts at the source folder.
    const [inner, moved] = [pathBeneath(sourceFolder, path)!, pathBeneath(sourceFolder, glob) ?? glob];
    return finders.getOrInsertComputed(moved, () => globFinder([moved]))(inner) ? moved : escapeGlob(inner);
  });
  // Packages may be installed only after this config is written.
  const installed = sourceFolder === "" && ecosystem.installFolder ? [ecosystem.installFolder] : [];
  const packages = foreign.filter(isSeen).map((path) => escapeGlob(pathBeneath(sourceFolder, path)!));
  return sortedPaths([...globs, ...installed, ...packages]);
}

function isAtOrBeneath(folder: string, path: string): boolean {
  return folder === path || pathBeneath(folder, path) !== undefined;
}
