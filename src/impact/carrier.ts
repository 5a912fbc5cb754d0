import { formatLines } from "../coverage/lines.ts";
import type { FileLines, Measurement } from "../coverage/model.ts";
import type { StoredEvidence } from "../store/evidence.ts";
import { hasPassed, type Ledger, listingsLike, readLedger, type TestRecord } from "../store/ledger.ts";
import { LOADING } from "../store/run.ts";
import { isCode } from "../syntax/outline.ts";
import type { Change, Changes } from "./changes.ts";
import type { Project } from "./project.ts";
import type { SuiteFacts } from "./suite_facts.ts";

/** How the records that saw a file as it is now list it. */
interface Witnesses {
  readonly covering: FileLines[];
  readonly untouched: FileLines[];
  /** One of them. */
  sample?: StoredEvidence;
}

/** Why a record's lines cannot be carried yet: a file that some test must measure again, or `"doubt"`. */
type Obstacle = { readonly path: string; readonly by: "covering" | "untouched" | "either" } | "doubt";

/** Works out the lines that skipped tests would cover now, and names those that must run for that to be certain. */
export class Carrier {
  readonly #project: Project;
  readonly #changes: Changes;
  readonly #suite: SuiteFacts;
  readonly #pending: Map<string, TestRecord>;
  readonly #probed = new Set<string>();
  readonly #witnesses = new Map<string, Witnesses>();
  readonly #agreement = new Map<Change, boolean>();
  #ledger: Ledger;
  #records: TestRecord[] = [];

  constructor(project: Project, ledger: Ledger, changes: Changes, suite: SuiteFacts, skipped: readonly TestRecord[]) {
    this.#project = project;
    this.#changes = changes;
    this.#suite = suite;
    this.#pending = new Map(skipped.map((record) => [record.test, record]));
    this.#ledger = ledger;
    this.#learn(ledger);
  }

  /** The tests that are still to be carried. */
  get pending(): TestRecord[] {
    return [...this.#pending.values()];
  }

  /** Takes in what the tests that just ran have measured. */
  refresh(): void {
    if (this.#pending.size > 0) this.#learn(readLedger(this.#project.store));
  }

  quickestFirst(records: readonly TestRecord[]): TestRecord[] {
    const meanMs = ({ test }: TestRecord): number => this.#ledger.standings.get(test)?.meanMs ?? 0;
    return records.toSorted((left, right) => meanMs(left) - meanMs(right));
  }

  /** Stops carrying tests that are going to run. */
  release(tests: readonly string[]): readonly string[] {
    for (const test of tests) this.#pending.delete(test);
    return tests;
  }

  /**
   * Releases the tests that must run beside `selected` for the rest to be carried: the quickest one for each file that has to be
   * measured again, and all whose lines are in doubt.
   */
  async releaseOwed(selected: readonly string[] = []): Promise<readonly string[]> {
    const owed: string[] = [];
    const running = selected.flatMap((test) => this.#ledger.records.get(test)?.[0] ?? []);
    const probes = new Set<string>();
    for (const record of this.quickestFirst(this.pending)) {
      for (const obstacle of (await this.#remap(record)).obstacles) {
        const key = JSON.stringify(obstacle);
        if (probes.has(key)) continue;
        const isHopeless = obstacle === "doubt" || this.#probed.has(key);
        if (!isHopeless) probes.add(key);
        if (isHopeless || !running.some((other) => wouldMeasure(other, obstacle))) {
          owed.push(record.test);
          running.push(record);
          break;
        }
      }
    }
    for (const key of probes) this.#probed.add(key);
    return this.release(owed);
  }

  /** The present lines of a pending test. Call it once nothing is owed. */
  async linesOf(record: TestRecord): Promise<Measurement> {
    const { remapped } = await this.#remap(record);
    const lines = new Map(record.evidence.measurement());
    for (const [path, now] of remapped) now ? lines.set(path, now) : lines.delete(path);
    return lines;
  }

  /** Whether a test has covered some of a file as it is now. */
  isWitnessed(path: string): boolean {
    return this.#witnessesOf(path).covering.length > 0;
  }

  #learn(ledger: Ledger): void {
    // Records that are already decoded stay, even those that the store has dropped since.
    const known = new Set(this.#records.map(({ id }) => id));
    const all = [...ledger.records.values()].flat();
    const fresh = all.filter((record) => !known.has(record.id) && record.suite === this.#suite.fingerprint);
    this.#records = [...fresh.filter(hasPassed), ...this.#records];
    this.#ledger = ledger;
    this.#witnesses.clear();
  }

  async #remap(record: TestRecord): Promise<{ remapped: Map<string, FileLines | undefined>; obstacles: Obstacle[] }> {
    const remapped = new Map<string, FileLines | undefined>();
    const obstacles: Obstacle[] = [];
    // A built-in runner's report holds only what the test touched.
    const listsUntouched = this.#suite.settings.runner === undefined;
    const changes = await this.#changes.since(record.snapshot);
    for (const change of changes) {
      const { name: path, kind } = change;
      const old = record.evidence.linesIn(path);
      if (!old) {
        const mayJoin = listsUntouched && kind !== "removed" && kind !== "unknown" && isCode(path);
        const sample = mayJoin && this.#witnessesOf(path).sample;
        if (sample && mayListAll(sample, record.evidence, changes)) obstacles.push("doubt");
        continue;
      }
      const now = kind === "removed"
        ? (old.covered.length > 0 ? "doubt" : undefined)
        : this.#carry(change, old, record);
      if (now === "doubt" || (now && "by" in now)) obstacles.push(now);
      else remapped.set(path, now);
    }
    return { remapped, obstacles };
  }

  #carry(change: Change, old: FileLines, record: TestRecord): FileLines | Obstacle {
    const { name: path, revision } = change;
    const { covering, untouched } = this.#witnessesOf(path);
    if (old.covered.length === 0) {
      const by = this.#isListedAlike(change, record) ? "either" : "untouched";
      const listing = untouched[0] ?? (by === "either" ? covering[0] : undefined);
      return listing ? { ...listing, covered: [] } : { path, by };
    }
    if (revision.widened) return "doubt";
    if (covering.length === 0) return { path, by: "covering" };
    for (const listing of covering) {
      const carried = change.lineMap().carry(old, listing);
      if (carried) return carried;
    }
    return "doubt";
  }

  #witnessesOf(path: string): Witnesses {
    return this.#witnesses.getOrInsertComputed(path, () => {
      const witnesses: Witnesses = { covering: [], untouched: [] };
      const seen = new Set<string>();
      for (const { evidence, snapshot } of this.#records) {
        const digest = this.#ledger.states.digestAt(path, snapshot);
        const lines = digest && this.#project.snapshot.matches(path, digest) && evidence.linesIn(path);
        if (!lines) continue;
        const group = lines.covered.length > 0 ? "covering" : "untouched";
        witnesses.sample ??= evidence;
        if (seen.size < seen.add(group + listingOf(lines)).size) witnesses[group].push(lines);
      }
      return witnesses;
    });
  }

  /** Whether the tool listed the old version in one way, whether or not a test ran it. PHPUnit does not. */
  #isListedAlike(change: Change, record: TestRecord): boolean {
    return this.#agreement.getOrInsertComputed(change, () => {
      const listings = listingsLike(record, change.name, this.#records, this.#ledger.states);
      return new Set(listings.map(listingOf)).size === 1;
    });
  }
}

/** Whether reports seem to list every source, as Clover does, so that an old one would gain what a new one has. */
function mayListAll(fresh: StoredEvidence, old: StoredEvidence, changes: readonly Change[]): boolean {
  const paths = fresh.measuredPaths();
  if (paths.some((path) => !fresh.has(path, ...LOADING))) return true;
  const differing = new Set(paths).symmetricDifference(new Set(old.measuredPaths()));
  return differing.size < paths.length && differing.isSubsetOf(new Set(changes.map(({ name }) => name)));
}

function wouldMeasure({ evidence }: TestRecord, { path, by }: Exclude<Obstacle, "doubt">): boolean {
  const lines = evidence.linesIn(path);
  return !!lines && (by === "either" || (by === "covering") === (lines.covered.length > 0));
}

function listingOf({ executable, executableCount }: FileLines): string {
  return executable ? formatLines(executable) : `#${executableCount}`;
}
