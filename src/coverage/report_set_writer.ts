import { join } from "node:path";
import { unlessUnreadable } from "../system/errors.ts";
import { statusOf } from "../system/files.ts";
import { contentHash } from "../system/hashes.ts";
import { sortedByPath } from "../system/paths.ts";
import { type FileLines, type Measurement, mergeFileLines } from "./model.ts";
import {
  formatManifest,
  MANIFEST,
  type ManifestEntry,
  reportPathOf,
  type SourceRecord,
} from "./report_set_manifest.ts";
import { formatReport, ReportReader } from "./report_set_reports.ts";

/** Writes a report set into an empty folder, a test at a time. The bytes do not depend on the order. */
export class ReportSetWriter {
  readonly #folder: string;
  readonly #root: string;
  readonly #previous: string | undefined;
  readonly #reports = new Map<string, ManifestEntry>();
  readonly #hashes = new Map<string, string | undefined>();
  readonly #tests = new Set<string>();
  readonly #failed = new Set<string>();
  readonly #support = new Set<string>();
  readonly #lines = new Map<string, FileLines>();

  /** `previous` is the folder of the set that this one will replace. */
  constructor(folder: string, root: string, previous?: string) {
    this.#previous = previous;
    this.#folder = folder;
    this.#root = root;
    Deno.mkdirSync(join(folder, "reports"), { recursive: true });
  }

  /** The sources measured so far, with the lines that any test covered. */
  get measured(): Measurement {
    return this.#lines;
  }

  /** Notes what files hold before tests run, so that an edit during the run makes the set stale. */
  expect({ sources, tests }: { sources: readonly string[]; tests: readonly string[] }): void {
    for (const test of tests) this.#tests.add(test);
    for (const path of [...sources, ...tests]) {
      if (!this.#hashes.has(path)) this.#hashes.set(path, contentHash(join(this.#root, path)));
    }
  }

  /** Notes those of the files that are neither sources nor tests, and gives them. */
  expectSupport(files: readonly string[]): string[] {
    const support = files.filter((path) => !this.#hashes.has(path));
    for (const path of support) this.#support.add(path);
    this.expect({ sources: support, tests: [] });
    return support;
  }

  isTest(path: string): boolean {
    return this.#tests.has(path);
  }

  hasReport(test: string): boolean {
    return this.#reports.has(test);
  }

  /** Notes a quarantined test that failed. */
  addFailure(test: string): void {
    this.#failed.add(test);
  }

  /** Records sources in the manifest alone. */
  addSources(files: Measurement): void {
    for (const [path, lines] of files) {
      const known = this.#lines.get(path);
      // Of a file that it never ran, a tool can only guess the lines, and PHPUnit guesses some that nothing can cover.
      const isGuess = (listing: FileLines | undefined): boolean => !listing?.covered.length;
      if (isGuess(lines) === isGuess(known)) this.#lines.set(path, mergeFileLines(known, lines));
      else if (isGuess(known)) this.#lines.set(path, lines);
    }
  }

  /** Writes a test's report. A test that is added again gets the union of its lines. */
  addReport(test: string, identifier: string, files: Measurement): void {
    this.addSources(files);
    const earlier = this.#reports.get(test);
    const entry = earlier ?? { test: identifier, path: reportPathOf(test) };
    const merged = new Map(earlier ? new ReportReader(this.#folder).read(earlier) as Measurement : []);
    for (const [path, lines] of files) merged.set(path, mergeFileLines(merged.get(path), lines));
    const [path, text] = [join(this.#folder, entry.path), formatReport(entry.test, merged)];
    // It may be a link, and a write through that would change the previous set.
    if (earlier) Deno.removeSync(path);
    if (!this.#linksUnchanged(entry, text)) Deno.writeTextFileSync(path, text);
    this.#reports.set(test, entry);
  }

  /** Writes the manifest, which makes the folder a report set. */
  finish(): void {
    this.expect({ sources: [...this.#lines.keys()], tests: [] });
    const roleOf = (path: string): SourceRecord["role"] =>
      this.#tests.has(path) ? "test" : this.#support.has(path) ? "support" : undefined;
    const sources = [...this.#hashes].map(([path, hash]) =>
      [path, {
        hash,
        role: roleOf(path),
        failed: this.#failed.has(path) || undefined,
        lines: this.#lines.get(path),
      }] as const
    );
    const reports = sortedByPath(this.#reports).map(([, entry]) => entry);
    Deno.writeTextFileSync(join(this.#folder, MANIFEST), formatManifest({ reports, sources: new Map(sources) }));
  }

  /** Most reports stay as they were, and freeing their blocks on the disk would take longer than all else. */
  #linksUnchanged({ path }: ManifestEntry, text: string): boolean {
    const old = this.#previous && join(this.#previous, path);
    const status = old ? statusOf(old, Deno.lstatSync) : undefined;
    // Reports are ASCII. Some file systems have no links.
    return !!old && !!status?.isFile && status.size === text.length &&
      !!unlessUnreadable(() =>
        Deno.readTextFileSync(old) === text && (Deno.linkSync(old, join(this.#folder, path)), true)
      );
  }
}
