import { readOutline } from "../store/ledger.ts";
import { outlineKey } from "../store/run.ts";
import type { Store } from "../store/store.ts";
import { isCode, OUTLINE_VERSION, outlineOf } from "../syntax/outline.ts";
import type { Outline } from "../syntax/outline_types.ts";
import { messageOf, unlessUnreadable } from "../system/errors.ts";
import { shortHash } from "../system/hashes.ts";
import type { Snapshot } from "./snapshot.ts";

type Versioned = Outline & { readonly version: number };

/** The outline of each version of a file: from the store if it is there, else parsed once. */
export class Outlines {
  /** Files that are judged whole, so that their functions need no room. */
  readonly wholeFiles = new Set<string>();
  readonly #root: string;
  readonly #store: Store;
  readonly #snapshot: Snapshot;
  readonly #onWarning: ((message: string) => void) | undefined;
  readonly #current = new Map<string, Promise<Outline | undefined>>();
  #unstored: [key: string, outline: Versioned][] = [];
  readonly #used = new Map<string, Outline>();

  constructor(root: string, store: Store, snapshot: Snapshot, onWarning?: (message: string) => void) {
    this.#onWarning = onWarning;
    this.#root = root;
    this.#store = store;
    this.#snapshot = snapshot;
  }

  stored(path: string, digest: string): Outline | undefined {
    const outline = readOutline(this.#store, outlineKey(path, digest)) as Versioned | undefined;
    return outline?.version === OUTLINE_VERSION ? outline : undefined;
  }

  /** The outline of a file as the snapshot has it. Absent if it is no code, or has changed since. */
  readonly current = (path: string): Promise<Outline | undefined> =>
    this.#current.getOrInsertComputed(path, async () => {
      if (!isCode(path)) return undefined;
      const digest = this.#snapshot.watch(path);
      const outline = this.stored(path, digest) ?? await this.#parse(path, digest);
      if (outline) this.#used.set(outlineKey(path, digest), outline);
      return outline;
    });

  /** The outlines that were parsed since the last call. */
  takeUnstored(): [key: string, outline: Outline][] {
    const taken = this.#unstored;
    this.#unstored = [];
    return taken;
  }

  /** Every outline that this run used, for a store that may have none. */
  get used(): [key: string, outline: Outline][] {
    return [...this.#used];
  }

  async #parse(path: string, digest: string): Promise<Outline | undefined> {
    const bytes = unlessUnreadable(() => Deno.readFileSync(`${this.#root}/${path}`));
    if (!bytes || !digest.startsWith(shortHash(bytes))) return undefined;
    // Evidence is a by-product, so a parser that breaks must not fail the tests.
    const parsed = await outlineOf(path, new TextDecoder().decode(bytes)).catch((error) => {
      this.#onWarning?.(`Selection takes some files whole, because their parser failed: ${messageOf(error)}`);
    });
    if (!parsed) return undefined;
    const outline = { ...parsed, ...this.wholeFiles.has(path) && { units: [] }, version: OUTLINE_VERSION };
    this.#unstored.push([outlineKey(path, digest), outline]);
    return outline;
  }
}
