import { ParityError, unlessUnreadable } from "../system/errors.ts";
import { isFile, replaceFile, statusOf } from "../system/files.ts";
import { readJsonObject } from "../system/json.ts";
import { statePaths } from "../system/state.ts";
import { digestOf } from "./project_files.ts";

/** Some file systems keep times this coarsely, so a newer file can change again without showing it. */
const CLOCK_TICK_MS = 2_000;

/** One look at a path. */
export interface Look {
  readonly digest: string;
  /** Differs after any write. Empty for what is not a file. */
  readonly signature: string;
  /** When the file was last written, renamed or linked. */
  readonly changedAt: number;
}

/** Hashes files, but not again while their status stays as it was. */
export class FileDigests {
  readonly #root: string;
  readonly #known: Map<string, unknown>;
  readonly #trusted = new Map<string, string>();
  #isOutdated = false;

  constructor(root: string) {
    this.#root = root;
    this.#known = new Map(Object.entries(readCache(statePaths(root).digests)));
  }

  look(path: string): Look {
    const absolute = `${this.#root}/${path}`;
    const status = statusOf(absolute);
    if (!status?.isFile) return { digest: digestOf(absolute, status), signature: "", changedAt: 0 };
    const written = status.mtime?.getTime() ?? Date.now();
    const touched = status.ctime?.getTime() ?? written;
    // Anyone can set the time of writing, and Deno gives the other in whole seconds.
    const changedAt = Math.max(touched, Math.min(written, touched + 999));
    const signature = `${status.ino},${status.size},${status.mode},${written},${touched},`;
    const known = this.#known.get(path);
    if (typeof known === "string" && known.startsWith(signature)) {
      this.#trusted.set(path, known);
      return { digest: known.slice(signature.length), signature, changedAt };
    }
    const isSettled = changedAt < Date.now() - CLOCK_TICK_MS;
    const digest = digestOf(absolute, status);
    if (isSettled) {
      for (const cache of [this.#known, this.#trusted]) cache.set(path, signature + digest);
      this.#isOutdated = true;
    }
    return { digest, signature, changedAt };
  }

  save(): void {
    if (this.#isOutdated) {
      // It is only a cache: the disk may be read-only, and another run may clear the staged file.
      unlessUnreadable(() =>
        replaceFile(statePaths(this.#root).digests, JSON.stringify(Object.fromEntries(this.#trusted)))
      );
    }
    this.#isOutdated = false;
  }
}

function readCache(path: string): Record<string, unknown> {
  try {
    return isFile(path) ? readJsonObject(path, "") : {};
  } catch (error) {
    if (error instanceof ParityError) return {};
    throw error;
  }
}
