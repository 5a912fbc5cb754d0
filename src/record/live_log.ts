import { remove } from "../system/files.ts";
import { statePaths } from "../system/state.ts";
import type { TestEvent } from "./options.ts";

/** One line of the log. `verdict` is last, and absent if the run was killed or refused. */
export type LiveEvent = { readonly at: number } & (TestEvent | { readonly type: "verdict"; readonly passed: boolean });

/** The events of the latest run as JSON lines, for another process to follow. It is locked while the run goes on. */
export class LiveLog implements Disposable {
  readonly #file: Deno.FsFile;

  constructor(root: string) {
    const path = statePaths(root).liveLog;
    // A new file, so that a follower can tell runs apart.
    remove(path);
    this.#file = Deno.openSync(path, { write: true, createNew: true });
    this.#file.lockSync(true);
  }

  add(event: TestEvent | { readonly type: "verdict"; readonly passed: boolean }): void {
    let rest = new TextEncoder().encode(`${JSON.stringify({ at: Date.now(), ...event })}\n`);
    while (rest.length > 0) rest = rest.subarray(this.#file.writeSync(rest));
  }

  [Symbol.dispose](): void {
    this.#file.close();
  }
}
