import type { Measurement } from "../coverage/model.ts";
import type { ReportSetWriter } from "../coverage/report_set_writer.ts";
import { identifierOf } from "../ownership/naming.ts";
import type { Suite } from "./suites.ts";

/** Writes a suite's lines into a report set, in the same way whether they are fresh, carried or merged. */
export class SuiteReports {
  coversAnything = false;
  /** The sources that its tests measured. */
  readonly loaded = new Set<string>();
  readonly #suite: Suite;
  readonly #writer: ReportSetWriter;
  readonly #sources: ReadonlySet<string>;

  constructor(suite: Suite, writer: ReportSetWriter) {
    this.#suite = suite;
    this.#writer = writer;
    this.#sources = new Set(suite.sources);
  }

  add(test: string, files: Measurement): void {
    const { settings, owners, naming } = this.#suite;
    let reported = files;
    if (settings.runner !== undefined) {
      const listed = this.withoutTests(files);
      this.#writer.addSources(listed);
      for (const path of listed.keys()) this.loaded.add(path);
      reported = new Map([...listed].filter(([, { covered }]) => covered.length > 0));
    }
    this.coversAnything ||= reported.size > 0;
    this.#writer.addReport(test, identifierOf(test, owners.get(test) ?? naming), reported);
  }

  /** A quarantined test that failed has an empty report, which the check knows not to trust. */
  addFailure(test: string): void {
    this.add(test, new Map());
    this.#writer.addFailure(test);
  }

  /**
   * Records the sources that no test measured, and gives them. Of several listings of one, the shortest stands: a tool
   * may count more lines in a file that it only analysed.
   */
  addUnloaded(...listings: readonly Measurement[]): Measurement {
    const all = listings.flatMap((files) => [...this.withoutTests(files)])
      .filter(([path]) => !this.#writer.measured.has(path))
      .sort(([, left], [, right]) => right.executableCount - left.executableCount);
    const unloaded = new Map(all);
    this.#writer.addSources(unloaded);
    return unloaded;
  }

  /** A source that holds tests, as Rust's inline tests and doctests do, is still a source. */
  withoutTests(files: Measurement): Measurement {
    return new Map([...files].filter(([path]) => this.#sources.has(path) || !this.#writer.isTest(path)));
  }
}
