import { posix } from "node:path";
import type { Config, Structure } from "../config/config.ts";
import { invalidConfig } from "../config/schema.ts";
import { declaresRustTest, declaresVitestTest } from "../syntax/inline_tests.ts";
import { isDirectory, isFile, isInstalledPackages, listFiles, readText } from "../system/files.ts";
import { globMatcher } from "../system/globs.ts";
import { joinPath, pathBeneath } from "../system/paths.ts";
import { canGenerateFor, defaultTestOf, GeneratedTests, isGeneratedTest } from "./generated.ts";
import { extensionOf } from "./naming.ts";
import { type Claim, type SourceName, TestPatterns } from "./patterns.ts";
import { TestIndex } from "./test_index.ts";

/** The runners that can run tests inside a source, which then owns itself. */
const INLINE_TESTS = new Map<string | undefined, (text: string) => boolean>([
  ["cargo", declaresRustTest],
  ["vitest", declaresVitestTest],
]);

export interface OwnedSource {
  readonly path: string;
  /** Its first owner or, if it has none, the test that it should have. */
  readonly test: string;
  /** The tests that own it and exist. */
  readonly owners: readonly string[];
  /** The tests that own it if they exist. */
  readonly candidates: readonly string[];
}

export interface StructureSources {
  readonly structure: Structure;
  /** In byte order. */
  readonly sources: readonly OwnedSource[];
}

export interface DiscoveryOptions {
  readonly onWarning?: ((message: string) => void) | undefined;
  /** Paths that may be gone, and that globs should still find among the candidates. */
  readonly formerPaths?: readonly string[];
}

/** Finds each structure's sources and their owners. `test` and `check` both go by this. */
export function discoverSources(config: Config, options: DiscoveryOptions = {}): StructureSources[] {
  if (config.structures.length === 0) options.onWarning?.("No structure entries in parity.yaml.");
  const found = config.structures.map((structure) => ({ structure, sources: sourcesOf(config, structure, options) }));
  // A `file_map` can make a test of any file, even one in another structure.
  const tests = new Set(
    found.flatMap(({ sources }) => sources.flatMap(({ path, owners }) => owners.filter((owner) => owner !== path))),
  );
  return found.map(({ structure, sources }) => ({
    structure,
    sources: sources.filter(({ path }) => !tests.has(path)),
  }));
}

/** Every source and owner. */
export function filesOf(discovered: readonly StructureSources[]): string[] {
  return discovered.flatMap(({ sources }) => sources.flatMap(({ path, owners }) => [path, ...owners]));
}

function sourcesOf(config: Config, structure: Structure, options: DiscoveryOptions): OwnedSource[] {
  const { root } = config;
  const { sourceFolder, testFolder, naming } = structure;
  if (!isDirectory(`${root}/${sourceFolder}`)) {
    options.onWarning?.(`Source path does not exist: ${structure.spelled.source}`);
    return [];
  }
  const patterns = new TestPatterns(structure);
  const probe = nameOf(`name${naming.sourceExtensions[0]}`, naming.sourceExtensions)!;
  if (patterns.expected(probe) === joinPath(sourceFolder, probe.name + probe.ext)) {
    const hint = "Set test_suffix, test_prefix or test_pattern.";
    throw invalidConfig(config.file, `${structure.key} makes each source its own test`, hint);
  }

  const isExcluded = globMatcher(structure.exclude);
  const nestedTests = pathBeneath(sourceFolder, testFolder);
  const isSkipped = (folder: string): boolean =>
    folder === nestedTests || isInstalledPackages(folder) || isExcluded(folder);
  // A source folder inside the test folder, as with `test: .`, may hold names that merely look like tests.
  const mayHoldTests = sourceFolder === testFolder || structure.testPatterns.length > 0;
  const named = listFiles(`${root}/${sourceFolder}`, isSkipped)
    .flatMap((inner) => {
      const name = nameOf(inner, naming.sourceExtensions);
      const path = sourceFolder === "" ? inner : `${sourceFolder}/${inner}`;
      if (!name || isExcluded(inner) || isGeneratedTest(path)) return [];
      return mayHoldTests && patterns.isTest(path) ? [] : [{ inner, path, name }];
    });
  if (named.length === 0) {
    const endings = naming.sourceExtensions.join(" or ");
    options.onWarning?.(
      `No source in ${structure.spelled.source} ends in ${endings}. Check source_extension and exclude.`,
    );
  }

  const present = new Set(named.map(({ inner }) => inner));
  for (const key of structure.fileMap.keys().filter((key) => !present.has(key))) {
    options.onWarning?.(`${structure.key}.file_map in ${config.file} names "${key}", which is not one of its sources.`);
  }

  const index = patterns.hasGlobs
    ? new TestIndex([...listTests(root, testFolder), ...options.formerPaths ?? []], named.map(({ name }) => name.name))
    : new TestIndex([], []);
  const claims = settle(named.map(({ name }) => patterns.claims(name, index)));
  const generated = new GeneratedTests(root, options.formerPaths);
  return named.map(({ inner, path, name }, position) => {
    const mapped = structure.fileMap.get(inner)?.map((test) => joinPath(testFolder, test));
    const claimed = mapped ?? claims[position]!;
    const added = canGenerateFor(path)
      ? generated.namedAfter([...claimed, ...spareTests(structure, patterns, name)])
      : [];
    const candidates = [...new Set([...claimed, ...added])];
    const owners = candidates.filter((test) =>
      test !== path && (generated.seenFiles.has(test) || isFile(`${root}/${test}`))
    );
    if (INLINE_TESTS.get(structure.test.runner)?.(readText(`${root}/${path}`))) owners.push(path);
    return { path, test: owners[0] ?? mapped?.[0] ?? patterns.expected(name), owners, candidates };
  });
}

/** What a generated test can be named after where no test of the source lends a name. The last always can. */
export function spareTests({ testFolder }: Structure, patterns: TestPatterns, name: SourceName): string[] {
  const unglobbed = patterns.hasGlobs ? [patterns.expected(name).replace(/\*\*\/|\*/g, "")] : [];
  return [...unglobbed, defaultTestOf(testFolder, name)];
}

/** Where globs overlap, the longest name takes the test: `user.service.test.ts` is not `user.ts`'s, beside its own source. */
function settle(claimsBySource: readonly (readonly Claim[])[]): string[][] {
  const longest = new Map<string, number>();
  for (const { test, name = "" } of claimsBySource.flat()) {
    longest.set(test, Math.max(longest.get(test) ?? 0, name.length));
  }
  return claimsBySource.map((claims) =>
    claims.filter(({ test, name, isExact }) => isExact || !name || name.length === longest.get(test)).map(({ test }) =>
      test
    )
  );
}

function listTests(root: string, folder: string): string[] {
  return listFiles(`${root}/${folder}`, isInstalledPackages).map((path) => posix.join(folder, path));
}

export function nameOf(path: string, extensions: readonly string[]): SourceName | undefined {
  const ext = extensionOf(path, extensions);
  return ext === undefined ? undefined : { dir: posix.parse(path).dir, name: posix.basename(path, ext), ext };
}
