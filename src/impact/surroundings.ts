import { type Lines, NO_LINES, union } from "../coverage/lines.ts";
import { fileOfTest } from "../ownership/naming.ts";
import { onlySetsUp } from "../runners/mocha/spec_files.ts";
import { type Ledger, listingsLike, type TestRecord } from "../store/ledger.ts";
import { LOADING } from "../store/run.ts";
import { isCode } from "../syntax/outline.ts";
import { unlessUnreadable } from "../system/errors.ts";
import { readText } from "../system/files.ts";
import type { Change, Changes } from "./changes.ts";
import type { Project } from "./project.ts";
import { Reacher } from "./reach.ts";
import { folderSetUpBy } from "./settings_files.ts";
import type { SuiteFacts } from "./suite_facts.ts";

/** What all records together say of a changed file. Each answer is worked out once. */
export class Surroundings {
  readonly #project: Project;
  readonly #ledger: Ledger;
  readonly #changes: Changes;
  readonly #suites: readonly SuiteFacts[];
  readonly #records: readonly TestRecord[];
  readonly #tests: ReadonlySet<string>;
  readonly #explained = new Map<string, boolean>();
  readonly #setUp = new Map<string, boolean>();
  readonly #measurable = new Map<string, Map<Change, Lines | undefined>>();
  readonly #importers = new Map<string, string[]>();
  #hasImporters = false;

  constructor(project: Project, ledger: Ledger, changes: Changes, suites: readonly SuiteFacts[]) {
    this.#project = project;
    this.#ledger = ledger;
    this.#changes = changes;
    this.#suites = suites;
    this.#records = [...ledger.records.values()].flat();
    const tests = [...suites.flatMap(({ tests }) => tests), ...ledger.records.keys()].map(fileOfTest);
    this.#tests = new Set(tests.filter((path) => !suites.some(({ sources }) => sources.has(path))));
  }

  /** Does the slow work that the other methods need for the changes since a snapshot. */
  async prepare(snapshot: number): Promise<Change[]> {
    const changes = await this.#changes.since(snapshot);
    if (this.#hasImporters || !changes.some(({ kind }) => kind === "added")) return changes;
    this.#hasImporters = true;
    for (const { settings, tests } of this.#suites) {
      const records = tests.flatMap((test) => this.#ledger.records.get(test) ?? []);
      const starts = new Set(tests.map(fileOfTest));
      for (const { evidence } of records) for (const path of evidence.inputs("loaded")) starts.add(path);
      const reacher = new Reacher(this.#project, settings.cwd);
      const { values, types } = await reacher.from(starts);
      for (const path of [...values, ...types]) {
        const imports = reacher.at(path)!;
        for (const target of [...imports.values, ...imports.reads, ...imports.types]) {
          this.#importers.getOrInsert(target, []).push(path);
        }
      }
    }
    return changes;
  }

  readonly isTest = (path: string): boolean => this.#tests.has(path);

  readonly importersOf = (path: string): readonly string[] => this.#importers.get(path) ?? [];

  /** Whether a file that no record could foresee may now be loaded with every test of a suite. */
  joinsEveryTest({ name, kind }: Change, { settings, sources }: SuiteFacts): boolean {
    // Jest takes a package's stand-in from any folder of this name, where no import leads.
    if (kind === "added" && name.includes("__mocks__/") && !this.#importers.has(name)) return true;
    // Mocha's specs are found by globs, and one without tests sets up all the others.
    const mayBeSpec = (kind === "added" || this.isTest(name)) && isCode(name) && !sources.has(name);
    return settings.runner === "mocha" && mayBeSpec && this.#setUp.getOrInsertComputed(
      name,
      () => onlySetsUp(unlessUnreadable(() => readText(`${this.#project.config.root}/${name}`)) ?? ""),
    );
  }

  /** Whether a file has a known use, so that a test whose reads are not traced need not fear it. */
  isExplained(name: string): boolean {
    return this.#explained.getOrInsertComputed(name, () => {
      const { structures } = this.#project.config;
      const folder = folderSetUpBy(name);
      const kinds = isCode(name) ? [...LOADING, "types", "implied"] as const : ["named"] as const;
      return this.isTest(name) || this.#importers.has(name) || structures.some(({ test }) => test.cwd === folder) ||
        this.#project.isManualInput(name) ||
        this.#records.some(({ evidence }) => evidence.has(name, ...kinds));
    });
  }

  /** The executable lines of a file as a record saw it or, from tools that only count them, all covered ones. */
  measurable(change: Change, record: TestRecord): Lines | undefined {
    return this.#measurable.getOrInsert(record.suite, new Map()).getOrInsertComputed(change, () => {
      const listings = listingsLike(record, change.name, this.#records, this.#ledger.states);
      if (listings.length === 0) return undefined;
      return listings.reduce((all, { executable, covered }) => union(all, executable ?? covered), NO_LINES);
    });
  }
}
