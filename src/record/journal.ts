import type { Measurement } from "../coverage/model.ts";
import { isFailure, type TestResult } from "../execution/results.ts";
import { EvidenceBuilder } from "../impact/evidence.ts";
import { ABSENT } from "../impact/project_files.ts";
import type { Project } from "../impact/project.ts";
import type { SuiteFacts } from "../impact/suite_facts.ts";
import type { Observation } from "../runners/observation.ts";
import { ingestRun } from "../store/ingest.ts";
import { variableOf } from "../store/inputs.ts";
import { type Ledger, readLedger } from "../store/ledger.ts";
import type { Evidence, Run, RunResult, SuiteListing } from "../store/run.ts";
import { fingerprintOf } from "../system/hashes.ts";

/** Results wait at least this long for company, and longer where that keeps their cost to a small share of the run. */
const MIN_DELAY_MS = 200;
const DELAY_PER_COST = 40;
const READ_KINDS = ["read", "named", "shared"] as const;

/** All that one test left behind. */
export interface Entry {
  readonly suite: SuiteFacts;
  /** The last is the one that counts. */
  readonly attempts: readonly TestResult[];
  readonly lines: Measurement;
  /** Absent if the runner was stopped before it had handed everything over. */
  readonly observation: Observation | undefined;
}

/** Ingests a run's results while it goes on, each with what it saw, so that a kill loses only the last few. */
export class Journal implements AsyncDisposable {
  /** Whether every test so far left a record that holds until a watched input changes. */
  isRepeatable = true;
  /** What was ingested, if the run keeps that for a shard. */
  readonly parts: Run[] | undefined;
  readonly #project: Project;
  readonly #run: Pick<Run, "runId" | "environment">;
  readonly #builders = new Map<SuiteFacts, EvidenceBuilder>();
  #entries: Entry[] = [];
  #listings: SuiteListing[] = [];
  #earlier: Ledger["records"] | undefined;
  #filesDigest: string | undefined;
  #part = 0;
  #delayMs = MIN_DELAY_MS;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #writing: Promise<void> = Promise.resolve();

  constructor(project: Project, fingerprints: readonly string[], { keepsParts = false } = {}) {
    this.#project = project;
    this.#run = { runId: crypto.randomUUID(), environment: fingerprintOf(fingerprints) };
    this.parts = keepsParts ? [] : undefined;
  }

  /** Takes what all tests of a suite depend on. */
  share(suite: SuiteFacts, observation: Observation): void {
    this.#builderOf(suite).share(observation);
  }

  add(entry: Entry): void {
    this.#entries.push(entry);
    // A failure here comes back at the next `flush`.
    this.#timer ??= setTimeout(() => this.flush().catch(() => {}), this.#delayMs);
  }

  addListing(listing: SuiteListing): void {
    this.#listings.push(listing);
  }

  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#writing = this.#writing.then(() => this.#write());
  }

  /** Keeps what it can of a run that has thrown. A run that ends well has flushed, and heard of any failure. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.flush().catch(() => {});
  }

  #builderOf(suite: SuiteFacts): EvidenceBuilder {
    return this.#builders.getOrInsertComputed(suite, () => new EvidenceBuilder(this.#project, suite));
  }

  async #write(): Promise<void> {
    const [entries, listings] = [this.#entries, this.#listings];
    if (entries.length === 0 && listings.length === 0) return;
    [this.#entries, this.#listings] = [[], []];
    const { store, snapshot, outlines, isInert } = this.#project;
    const results = await store.recovering(async () => {
      const results: RunResult[][] = [];
      for (const entry of entries) results.push(await this.#resultsOf(entry));
      return results.flat();
    });

    const since = performance.now();
    for (const { unloaded = [] } of listings) for (const [path] of unloaded) snapshot.watch(path);
    if (!snapshot.settle().every(isInert)) this.isRepeatable = false;
    const seen = { states: [...snapshot.states], outlines: outlines.takeUnstored(), listings };
    const run = { ...this.#run, part: this.#part++, results, seen };
    ingestRun(store, run);
    this.parts?.push(run);
    this.#delayMs = Math.max(MIN_DELAY_MS, (performance.now() - since) * DELAY_PER_COST);
  }

  async #resultsOf({ suite, attempts, lines, observation }: Entry): Promise<RunResult[]> {
    const last = attempts.at(-1)!;
    const { test } = last;
    const evidence = await this.#builderOf(suite).of(test, lines, observation ?? {});
    const inputs = this.#inputsOf(test, suite, evidence);
    if (!observation || evidence.always || observation.copiesEnvironment || isFailure(last)) this.isRepeatable = false;
    return attempts.map((attempt) => ({
      test,
      status: attempt.outcome,
      durationMs: attempt.durationMs,
      inputs,
      suite: suite.fingerprint,
      // A failure's edges still tell who uses what, but a pass with half of its evidence must not stand in for a run.
      evidence: attempt === last && (observation || isFailure(last)) ? evidence : undefined,
    }));
  }

  /** The whole project, with what else the test has been seen to read, since a failure may end before it reads all. */
  #inputsOf(test: string, { fingerprint }: SuiteFacts, { edges }: Evidence): string {
    const { store, snapshot, isIgnored } = this.#project;
    const digestsOf = (names: Iterable<string>): string[] =>
      [...names].sort().map((name) => name + snapshot.watch(name));
    this.#filesDigest ??= fingerprintOf(digestsOf(snapshot.files.values().filter((path) => !isIgnored(path))));
    const earlier = (this.#earlier ??= readLedger(store).records).get(test) ?? [];
    const read = READ_KINDS.flatMap((
      kind,
    ) => [...edges[kind] ?? [], ...earlier.flatMap(({ evidence }) => evidence.inputs(kind))]);
    // A temporary file has another name each time.
    const counts = (name: string): boolean =>
      !snapshot.files.has(name) && (variableOf(name) !== undefined || snapshot.watch(name) !== ABSENT);
    return fingerprintOf([fingerprint, this.#filesDigest, digestsOf(new Set(read.filter(counts)))]);
  }
}
