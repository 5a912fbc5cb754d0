import { posix } from "node:path";
import type { Structure } from "../config/config.ts";
import { escapeGlob, globMatcher, isGlob, type PathMatcher } from "../system/globs.ts";
import { joinPath, pathBeneath } from "../system/paths.ts";

/** The parts of a source's path, beneath its source folder, that a pattern can use. */
export interface SourceName {
  readonly dir: string;
  readonly name: string;
  readonly ext: string;
}

const PLACEHOLDER = /\{(dir|name|ext)\}/g;

/** The naming rules of one structure: which tests own a source, and which files are tests. */
export class TestPatterns {
  readonly #structure: Structure;
  readonly #patterns: readonly { text: string; isGlob: boolean }[];
  #matchesShape: PathMatcher | undefined;

  constructor(structure: Structure) {
    this.#structure = structure;
    const { testPrefix, testSuffix } = structure.naming;
    this.#patterns = structure.testPatterns.length === 0
      ? [{ text: `{dir}/${testPrefix}{name}${testSuffix}{ext}`, isGlob: false }]
      : structure.testPatterns.map((text) => ({ text, isGlob: isGlob(text.replace(PLACEHOLDER, "x")) }));
  }

  get hasGlobs(): boolean {
    return this.#patterns.some((pattern) => pattern.isGlob);
  }

  /** The test that a source without any is asked for. */
  expected(source: SourceName): string {
    const pattern = this.#patterns.find(({ isGlob }) => !isGlob) ?? this.#patterns[0]!;
    return this.#fill(pattern.text, { ...source, ext: this.#extensions(source)[0]! });
  }

  /** The tests that own a source if they exist. Globs are tried on `named`, or on `all` if they ignore the name. */
  candidates(source: SourceName, tests: { named: readonly string[]; all: readonly string[] }): string[] {
    return this.#patterns.flatMap(({ text, isGlob }) => {
      const names = this.#extensions(source).map((ext) => ({ ...source, ext }));
      if (!isGlob) return names.map((name) => this.#fill(text, name));
      const pool = text.includes("{name}") ? tests.named : tests.all;
      return pool.length === 0 ? [] : pool.filter(globMatcher(names.map((name) => this.#glob(text, name, escapeGlob))));
    });
  }

  /** Whether a project path is named like a test, whether or not its source exists. */
  isTest(path: string): boolean {
    if (pathBeneath(this.#structure.testFolder, path) === undefined) return false;
    const { sourceExtensions, testExtensions } = this.#structure.naming;
    this.#matchesShape ??= globMatcher(
      this.#patterns.flatMap(({ text, isGlob }) =>
        (testExtensions.length > 0 ? testExtensions : sourceExtensions).map((ext) => {
          const glob = isGlob ? text : escapeGlob(text).replace(/\\\{(dir|name|ext)\\\}/g, "{$1}");
          return this.#glob(glob, { dir: "**", name: "?*", ext: escapeGlob(ext) }, (part) => part);
        })
      ),
    );
    return this.#matchesShape(path);
  }

  /** A test may end like any source, but like its own first. */
  #extensions({ ext }: SourceName): string[] {
    const { sourceExtensions, testExtensions } = this.#structure.naming;
    const allowed = testExtensions.length > 0 ? testExtensions : sourceExtensions;
    return allowed.includes(ext) ? [...new Set([ext, ...allowed])] : [...allowed];
  }

  #fill(text: string, source: SourceName): string {
    const filled = joinPath(text).replace(PLACEHOLDER, (_, key: keyof SourceName) => source[key]);
    return posix.join(this.#structure.testFolder || ".", filled);
  }

  #glob(text: string, source: SourceName, escape: (part: string) => string): string {
    const filled = text.replace(PLACEHOLDER, (_, key: keyof SourceName) => escape(source[key]));
    const segments = `${escapeGlob(this.#structure.testFolder)}/${filled}`.split("/");
    return segments.filter((segment) => segment !== "" && segment !== ".").join("/");
  }
}

/** For each name, the paths that contain it. This spares matching every source's glob against every test. */
export function pathsByName(names: readonly string[], paths: readonly string[]): Map<string, string[]> {
  const found = new Map(names.map((name): [string, string[]] => [name, []]));
  const beginnings = new Set(names.flatMap((name) => Array.from(name.split(""), (_, end) => name.slice(0, end + 1))));
  for (const path of paths) {
    for (let start = 0; start < path.length; start++) {
      for (let end = start + 1; end <= path.length && beginnings.has(path.slice(start, end)); end++) {
        found.get(path.slice(start, end))?.push(path);
      }
    }
  }
  return found;
}
