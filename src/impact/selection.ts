import { fileOfTest } from "../ownership/naming.ts";
import { inputName, isFileInput } from "../store/inputs.ts";
import { hasPassed, type Ledger, type TestRecord } from "../store/ledger.ts";
import { LOADING } from "../store/run.ts";
import { pathBeneath } from "../system/paths.ts";
import type { Change, Changes } from "./changes.ts";
import { codeReason } from "./code_reasons.ts";
import { manualEdges, type Project, standingOrders } from "./project.ts";
import { folderSetUpBy } from "./settings_files.ts";
import type { SuiteFacts } from "./suite_facts.ts";
import { Surroundings } from "./surroundings.ts";
import { MentionedVariables } from "./variables.ts";

/** More would only hide the first. */
const MAX_REASONS = 5;

export interface Reason {
  readonly text: string;
  /** Whether it holds for any test, whatever that test does. */
  readonly isBlanket?: boolean;
}

/** Whether one test is owed. */
export interface Choice {
  /** Empty if it may be skipped. */
  readonly reasons: readonly Reason[];
  /** The record that stands in for a run, if there is no reason for one. */
  readonly record?: TestRecord;
}

/** Compares each test with what it saw, in each of its records. */
export class Selector {
  readonly #project: Project;
  readonly #ledger: Ledger;
  readonly #surroundings: Surroundings;
  readonly #manualEdges: ReturnType<typeof manualEdges>;
  readonly #mentioned: MentionedVariables;
  readonly #relevant = new Map<number, Change[]>();

  constructor(project: Project, ledger: Ledger, changes: Changes, suites: readonly SuiteFacts[]) {
    this.#project = project;
    this.#ledger = ledger;
    this.#surroundings = new Surroundings(project, ledger, changes, suites);
    this.#mentioned = new MentionedVariables(project.config.root);
    this.#manualEdges = manualEdges(project.config);
  }

  async choose(suite: SuiteFacts): Promise<Map<string, Choice>> {
    const ordersOf = standingOrders(this.#project.config, suite.settings);
    const choices = new Map<string, Choice>();
    for (const test of suite.tests) {
      const { hasFailed, isFlaky } = this.#ledger.standings.get(test) ?? {};
      const latest = this.#ledger.records.get(test)?.[0];
      const standing = [
        (hasFailed || (latest && !hasPassed(latest))) && "failed last time",
        isFlaky && "is flaky",
        ...ordersOf(test),
      ].flatMap((text) => text ? { text } : []);
      // Beside a standing reason, the lack of a record is no news.
      const isCompared = standing.length === 0 || this.#passes(test, suite).length > 0;
      const compared = isCompared ? await this.#compare(test, suite) : { reasons: [] };
      choices.set(test, standing.length > 0 ? { reasons: [...standing, ...compared.reasons] } : compared);
    }
    return choices;
  }

  #passes(test: string, { fingerprint }: SuiteFacts): TestRecord[] {
    return (this.#ledger.records.get(test) ?? []).filter((record) => record.suite === fingerprint && hasPassed(record));
  }

  async #compare(test: string, suite: SuiteFacts): Promise<Choice> {
    const records = this.#passes(test, suite);
    if (records.length === 0) return { reasons: [this.#noRecord(test)] };
    for (const { snapshot } of records.filter(({ snapshot }) => !this.#relevant.has(snapshot))) {
      const changes = await this.#surroundings.prepare(snapshot);
      this.#relevant.set(snapshot, changes.filter(({ name }) => !this.#project.isIgnored(name)));
    }
    const distance = ({ snapshot }: TestRecord): number => this.#relevant.get(snapshot)!.length;
    let nearest: Reason[] | undefined;
    for (const record of records.sort((left, right) => distance(left) - distance(right))) {
      const reasons = this.#reasonsAgainst(record, suite, nearest ? 1 : MAX_REASONS);
      if (reasons.length === 0) return { reasons, record };
      nearest ??= reasons;
    }
    return { reasons: nearest! };
  }

  #noRecord(test: string): Reason {
    const { records } = this.#ledger;
    if (records.size === 0) return { text: "the store has no record of a run", isBlanket: true };
    if (!records.has(test)) return { text: "is new, or has not finished a run" };
    return { text: "the runtime, its packages or the test settings changed", isBlanket: true };
  }

  #reasonsAgainst(record: TestRecord, suite: SuiteFacts, limit: number): Reason[] {
    const reasons: Reason[] = [record.evidence.always, this.#newVariable(record)].flatMap((text) =>
      text ? { text } : []
    );
    const isManual = this.#manualEdges(record.test);
    for (const change of this.#relevant.get(record.snapshot)!) {
      if (reasons.length >= limit) break;
      const manual = change.kind !== "unknown" && isManual.some((isInput) => isInput(change.name));
      const reason = manual
        ? { text: `depends on ${subjectOf(change)}, by impact.inputs` }
        : this.#reasonFrom(change, record, suite);
      if (reason) reasons.push(reason);
    }
    return reasons;
  }

  /** A test that copies the environment has edges only to the variables that were set when it ran. */
  #newVariable({ evidence }: TestRecord): string | undefined {
    if (!evidence.is("copies-environment")) return undefined;
    const name = this.#mentioned.in(LOADING.flatMap((kind) => evidence.inputs(kind)))
      .find((name) => !evidence.has(inputName("env", name), "named", "read"));
    return name && `copies the environment, in which ${name} is new`;
  }

  #reasonFrom(change: Change, record: TestRecord, suite: SuiteFacts): Reason | undefined {
    const { name, kind } = change;
    const { test, evidence } = record;
    const surroundings = this.#surroundings;
    if (name === fileOfTest(test)) return { text: "was edited" };
    const isShared = evidence.has(name, "shared") || surroundings.joinsEveryTest(change, suite);
    if (isShared || (kind !== "unknown" && setsUp(name, record, suite))) {
      return { text: `${change.label} ${verbOf(change)}, and it sets up the run`, isBlanket: true };
    }
    if (evidence.has(name, "read")) return { text: `read ${subjectOf(change)}` };
    if (evidence.has(name, "named")) return { text: `names ${subjectOf(change)}` };

    const reported = this.#ledger.reported.get(test);
    // Of a module that Parity's own run measured, its own lines say more.
    const isReportedModule = (reported?.has(name, "loaded") || reported?.linesIn(name)) &&
      !evidence.has(name, "loaded");
    if (isReportedModule || reported?.has(name, "read")) {
      return { text: `used ${subjectOf(change)}, in an ingested run` };
    }
    if (!isFileInput(name)) return undefined;

    const text = codeReason(change, evidence, {
      test: fileOfTest(test),
      isTest: surroundings.isTest,
      importersOf: surroundings.importersOf,
      measurable: (change) => surroundings.measurable(change, record),
    });
    if (text) return { text };
    if (evidence.is("reads") || kind === "unknown") return undefined;
    if (!surroundings.isExplained(name)) {
      const advice = "list it in impact.ignore or impact.inputs";
      return { text: `${name} ${verbOf(change)}, and this runner's reads are not traced: ${advice}`, isBlanket: true };
    }
    if (evidence.is("lists-files")) return { text: `walks folders, and ${name} ${verbOf(change)}` };
    const mayUse = evidence.is("reaches-out") && !surroundings.isTest(name);
    return mayUse ? { text: `starts processes or reaches a network, and ${name} ${verbOf(change)}` } : undefined;
  }
}

/** Whether a file holds settings for a folder in which the test lies, runs or loads code. */
function setsUp(path: string, { test, evidence }: TestRecord, { settings }: SuiteFacts): boolean {
  const folder = folderSetUpBy(path);
  if (folder === undefined) return false;
  const isBeneath = (inner: string): boolean => pathBeneath(folder, inner) !== undefined;
  return isBeneath(test) || isBeneath(`${settings.cwd}/`) ||
    LOADING.some((kind) => evidence.inputs(kind).some(isBeneath));
}

function verbOf({ kind, revision }: Change): string {
  return kind === "edited" ? "changed" : revision.widened!;
}

function subjectOf(change: Change): string {
  return `${change.label}, which ${verbOf(change)}`;
}
