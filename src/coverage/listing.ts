import { countLines, type Lines, LinesBuilder, union } from "./lines.ts";
import { type FileCoverage, type FileLines, listedLines, mergeFileLines } from "./model.ts";
import { detach } from "./text_stream.ts";

/** How an artifact names a source. */
export type Reference =
  /** A relative `path` lies beneath one of the `roots`, where there are any. */
  | { readonly kind: "file"; readonly path: string; readonly roots?: readonly string[] }
  | { readonly kind: "go-import"; readonly path: string }
  /** `path` is the package's folders, then the file name. */
  | { readonly kind: "jvm-package"; readonly path: string; readonly group: string | undefined };

export interface Entry {
  readonly reference: Reference;
  readonly coverage: FileCoverage;
}

/** What a reader finds in an artifact, before its paths are resolved. A source may have several entries. */
export interface Listing {
  readonly entries: readonly Entry[];
  readonly hasAttribution?: boolean;
  readonly statedPercent?: number | undefined;
}

const NO_TESTS: ReadonlyMap<string, Lines> = new Map();

/** Collects the lines of one entry. */
export class FileBuilder {
  #executable = new LinesBuilder();
  #covered = new LinesBuilder();
  #byTest: Map<string, LinesBuilder> | undefined;

  /** Adds executable lines, and drops any below 1. */
  add(first: number, isCovered: boolean, last: number = first): void {
    if (last < 1) return;
    this.#executable.add(Math.max(first, 1), last);
    if (isCovered) this.#covered.add(Math.max(first, 1), last);
  }

  /** Says which test covered a line. The empty name is nobody's. */
  credit(test: string, line: number): void {
    if (test === "" || line < 1) return;
    this.#byTest ??= new Map();
    let lines = this.#byTest.get(test);
    if (!lines) this.#byTest.set(detach(test), lines = new LinesBuilder());
    lines.add(line);
  }

  build(): FileCoverage {
    const byTest = this.#byTest && new Map(Array.from(this.#byTest, ([test, lines]) => [test, lines.build()]));
    return { ...listedLines(this.#executable.build(), this.#covered.build()), byTest: byTest ?? NO_TESTS };
  }
}

/** Combines the entries of one source. A percentage that one of several states describes only a part. */
export function mergeEntries(parts: readonly FileCoverage[]): FileCoverage {
  if (parts.length === 1) return parts[0]!;
  // By halves, so that thousands of entries for one header do not take quadratic time.
  const left = mergeEntries(parts.slice(0, parts.length >> 1));
  const right = mergeEntries(parts.slice(parts.length >> 1));
  const byTest = new Map(left.byTest);
  for (const [test, lines] of right.byTest) byTest.set(test, union(byTest.get(test) ?? [], lines));
  return { ...mergeFileLines(left, right), byTest };
}

/** Gathers entries by name as they are read, for formats that repeat a source once per test or per run. */
export class FileBuilders {
  #byPath = new Map<string, FileBuilder>();

  of(path: string): FileBuilder {
    let builder = this.#byPath.get(path);
    if (!builder) this.#byPath.set(detach(path), builder = new FileBuilder());
    return builder;
  }

  entries(refer: (path: string) => Reference): Entry[] {
    return Array.from(this.#byPath, ([path, builder]) => ({ reference: refer(path), coverage: builder.build() }));
  }
}

export function hasNoLines(entries: readonly Entry[]): boolean {
  return entries.length > 0 && entries.every(({ coverage }) => coverage.executableCount === 0);
}

export function namesTests(entries: readonly Entry[]): boolean {
  return entries.some(({ coverage }) => coverage.byTest.size > 0);
}

/** A stated percentage stands, but nothing to cover is 100 and only full coverage is. */
export function correctedPercent(stated: number | undefined, files: readonly FileLines[]): number | undefined {
  if (stated === undefined) return undefined;
  if (files.every((file) => file.executableCount === 0)) return 100;
  return files.every((file) => countLines(file.covered) >= file.executableCount) ? stated : Math.min(stated, 99.99);
}
