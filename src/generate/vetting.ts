import { shortened } from "../output/wording.ts";
import type { Candidate, VetOptions } from "../vet/options.ts";
import type { MutantResult, Refusal, VetRun, VettedTest } from "../vet/results.ts";
import { vet } from "../vet/vet.ts";
import { bySandbox, confinedVet, sandboxOf } from "./confinement.ts";
import type { Journal } from "./task/journal.ts";
import type { Project } from "./task/scope.ts";
import type { Subject } from "./test_paths.ts";

/** For each owner, in the search for survivors. */
const SURVEY_MUTANTS = 40;

type Outcome = VettedTest | Refusal;

/** A task's calls of `vet`. They take turns, while models go on writing, and what waits meanwhile shares one call. */
export class Vetting implements AsyncDisposable {
  readonly #project: Project;
  readonly #journal: Pick<Journal, "notice">;
  readonly #signal: AbortSignal;
  readonly #outcomes = new Map<string, Promise<Outcome>>();
  readonly #waiting = new Map<string, { candidates: Candidate[]; run: Promise<VetRun> }>();
  #last: Promise<unknown> = Promise.resolve();

  constructor(project: Project, journal: Pick<Journal, "notice">, signal: AbortSignal) {
    this.#project = project;
    this.#journal = journal;
    this.#signal = signal;
  }

  /** Judges a candidate, on these mutants or on a sample. A repeat is not run again. Comments count, as runners obey some. */
  judge(subject: Subject, candidate: Candidate, mutants?: readonly string[]): Promise<Outcome> {
    const key = JSON.stringify([sandboxOf(subject), mutants]);
    return this.#outcomes.getOrInsertComputed(JSON.stringify([key, candidate.source, candidate.text]), async () => {
      const batch = this.#waiting.getOrInsertComputed(key, () => {
        const candidates: Candidate[] = [];
        return { candidates, run: this.#inTurn(subject, { candidates, mutants }, () => this.#waiting.delete(key)) };
      });
      batch.candidates.push(candidate);
      const { tests, refused } = await batch.run;
      return [...tests, ...refused].find(({ test }) => test === candidate.path)!;
    });
  }

  /** Those of the mutants that no owner notices. None, if an owner cannot be judged. */
  async missedByOwners(subject: Subject, ids: readonly string[]): Promise<string[]> {
    if (ids.length === 0 || subject.owners.length === 0) return [...ids];
    const { tests, refused } = await this.#inTurn(subject, { paths: subject.owners, mutants: ids });
    if (refused.length > 0 || tests.some(({ stability }) => stability !== "stable")) return [];
    const noticed = new Set(tests.flatMap(({ tried }) => tried).filter(isNoticed).map(({ id }) => id));
    return ids.filter((id) => !noticed.has(id));
  }

  /** From a sample of each source's mutants, in which the lines that changed `since` come first. */
  async survivorsIn(subjects: readonly Subject[], since: string | undefined): Promise<MutantResult[]> {
    const survivors: MutantResult[] = [];
    for (const group of bySandbox(subjects)) {
      const paths = [...new Set(group.flatMap(({ owners }) => owners))];
      const { tests, refused } = await this.#inTurn(group[0]!, { paths, since, mutants: SURVEY_MUTANTS });
      const unjudged = [...refused, ...tests.filter(({ stability }) => stability !== "stable")].map(({ test }) => test);
      if (unjudged.length > 0) {
        const names = shortened(unjudged, 5).join(", ");
        this.#journal.notice(`These tests cannot be vetted in the sandbox, so their survivors are unknown: ${names}.`);
      }
      const bySource = Map.groupBy(tests.flatMap(({ tried }) => tried), ({ source }) => source);
      for (const subject of group) {
        const open = (bySource.get(subject.path) ?? []).filter((mutant) => !isNoticed(mutant));
        const byId = new Map(open.map((mutant) => [mutant.id, mutant]));
        // Each owner drew its own sample, so another may kill what one let through.
        const ids = subject.owners.length > 1 ? await this.missedByOwners(subject, [...byId.keys()]) : [...byId.keys()];
        survivors.push(...ids.map((id) => byId.get(id)!).sort((left, right) => left.line - right.line));
      }
    }
    return survivors;
  }

  /** Waits until nothing runs. */
  async [Symbol.asyncDispose](): Promise<void> {
    await this.#last;
  }

  #inTurn(subject: Subject, options: VetOptions, onStart?: () => void): Promise<VetRun> {
    const run = this.#last.then(() => {
      onStart?.();
      this.#signal.throwIfAborted();
      return vet({ ...options, ...confinedVet(this.#project, subject, this.#signal) });
    });
    this.#last = run.catch(() => {});
    return run;
  }
}

function isNoticed({ status }: MutantResult): boolean {
  return status !== "survived";
}
