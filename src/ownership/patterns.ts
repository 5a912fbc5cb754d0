import { posix } from "node:path";
import type { Structure } from "../config/config.ts";
import { escapeGlob, globMatcher, isGlob, type PathMatcher } from "../system/globs.ts";
import { joinPath, pathBeneath } from "../system/paths.ts";
import type { TestIndex } from "./test_index.ts";

/** The parts of a source's path, beneath its source folder, that a pattern can use. */
export interface SourceName {
  readonly dir: string;
  readonly name: string;
  readonly ext: string;
}

/** A test that a pattern gives to a source. */
export interface Claim {
  readonly test: string;
  /** The source's name, if the pattern used it. */
  readonly name: string | undefined;
  readonly isExact: boolean;
}

const PLACEHOLDER = /\{(dir|name|ext)\}/g;

/** The naming rules of one structure: which tests own a source, and which files are tests. */
export class TestPatterns {
  readonly #structure: Structure;
  readonly #patterns: readonly { text: string; isGlob: boolean }[];
  readonly #testExtensions: readonly string[];
  #matchesShape: PathMatcher | undefined;

  constructor(structure: Structure) {
    this.#structure = structure;
    const { testPrefix, testSuffix, sourceExtensions, testExtensions } = structure.naming;
    this.#testExtensions = testExtensions.length > 0 ? testExtensions : sourceExtensions;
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

  /** The tests that own a source if they exist. */
  claims(source: SourceName, index: TestIndex): Claim[] {
    return this.#patterns.flatMap(({ text, isGlob }) =>
      this.#extensions(source).flatMap((ext): Claim[] => {
        const name = text.includes("{name}") ? source.name : undefined;
        if (!isGlob) return [{ test: this.#fill(text, { ...source, ext }), name, isExact: true }];
        const tests = index.match(this.#glob(text, { ...source, ext }, escapeGlob), name);
        return tests.map((test) => ({ test, name, isExact: false }));
      })
    );
  }

  /** Whether a project path is named like a test, whether or not its source exists. */
  isTest(path: string): boolean {
    if (pathBeneath(this.#structure.testFolder, path) === undefined) return false;
    this.#matchesShape ??= globMatcher(
      this.#patterns.flatMap(({ text, isGlob }) =>
        this.#testExtensions.map((ext) => {
          const glob = isGlob ? text : escapeGlob(text).replace(/\\\{(dir|name|ext)\\\}/g, "{$1}");
          return this.#glob(glob, { dir: "**", name: "?*", ext: escapeGlob(ext) }, (part) => part);
        })
      ),
    );
    return this.#matchesShape(path);
  }

  /** A test may end like any source, but like its own first. */
  #extensions({ ext }: SourceName): string[] {
    const allowed = this.#testExtensions;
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
