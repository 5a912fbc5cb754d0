import { describeInput } from "../store/inputs.ts";
import type { StateLog } from "../store/states.ts";
import { LineMap } from "./line_map.ts";
import type { Outlines } from "./outlines.ts";
import { ABSENT } from "./project_files.ts";
import { type Revision, revisionOf, widenedBy } from "./revision.ts";
import { type Snapshot, UNSTABLE } from "./snapshot.ts";

/** An input that is not what it was. */
export interface Change {
  readonly name: string;
  /** For messages. */
  readonly label: string;
  /** `unknown` is for an input outside the project's files that nobody watched then. */
  readonly kind: "added" | "removed" | "edited" | "unknown";
  readonly revision: Revision;
  lineMap(): LineMap;
}

const WORDS = { added: "is new", removed: "is gone", unknown: "may have changed" } as const;

/** Compares the project with the stored snapshots. */
export class Changes {
  readonly #log: StateLog;
  readonly #snapshot: Snapshot;
  readonly #outlines: Outlines;
  readonly #sinceLast: readonly string[];
  readonly #bySnapshot = new Map<number, Promise<Change[]>>();
  readonly #byVersion = new Map<string, Promise<Change>>();

  constructor(log: StateLog, snapshot: Snapshot, outlines: Outlines) {
    this.#log = log;
    this.#snapshot = snapshot;
    this.#outlines = outlines;
    this.#sinceLast = [...snapshot.states.keys()].filter((name) => this.#differs(name, log.last));
  }

  /** In the order of their names. */
  since(snapshot: number): Promise<Change[]> {
    return this.#bySnapshot.getOrInsertComputed(snapshot, async () => {
      const names = [...new Set([...this.#sinceLast, ...this.#log.touchedAfter(snapshot)])].sort();
      const changes: Change[] = [];
      for (const name of names.filter((name) => this.#differs(name, snapshot))) {
        changes.push(await this.of(name, snapshot));
      }
      return changes;
    });
  }

  /** How an input that differs does so. */
  of(name: string, snapshot: number): Promise<Change> {
    const digest = this.#log.digestAt(name, snapshot);
    return this.#byVersion.getOrInsertComputed(`${digest}:${name}`, () => this.#changeOf(name, digest));
  }

  #differs(name: string, snapshot: number): boolean {
    const digest = this.#log.digestAt(name, snapshot);
    return digest === undefined || !this.#snapshot.matches(name, digest);
  }

  async #changeOf(name: string, digest: string | undefined): Promise<Change> {
    const isUnknown = digest === undefined && !this.#snapshot.files.has(name);
    const kind = isUnknown
      ? "unknown"
      : this.#snapshot.watch(name) === ABSENT
      ? "removed"
      : digest
      ? "edited"
      : "added";
    const before = kind === "edited" && this.#snapshot.watch(name) !== UNSTABLE
      ? this.#outlines.stored(name, digest!)
      : undefined;
    const revision = kind === "edited"
      ? revisionOf(before, before?.units.length ? await this.#outlines.current(name) : undefined)
      : widenedBy(WORDS[kind]);
    let lineMap: LineMap | undefined;
    return {
      name,
      label: describeInput(name, this.#snapshot.watch(name)),
      kind,
      revision,
      lineMap: () => lineMap ??= new LineMap(revision),
    };
  }
}
