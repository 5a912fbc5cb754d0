import { remove } from "../system/files.ts";
import { platform } from "../system/platform/platform.ts";
import { statePaths } from "../system/state.ts";
import type { TestEvent } from "./options.ts";

/** One line of the log. `verdict` is last, and absent if the run was killed or refused. */
export type LiveEvent = { readonly at: number } & (TestEvent | { readonly type: "verdict"; readonly passed: boolean });

/**
 * The events of the latest run as JSON lines, for another process to follow. While the run goes on, a
 * file beside it is locked: on Windows, nobody could read a locked log.
 */
export class LiveLog implements Disposable {
  readonly #held: Disposable;
  readonly #file: Deno.FsFile;

  constructor(root: string) {
    const path = statePaths(root).liveLog;
    using stack = new DisposableStack();
    // Never opened through a link that someone has left there.
    remove(`${path}.lock`);
    stack.defer(() => remove(`${path}.lock`));
    stack.use(Deno.openSync(`${path}.lock`, { write: true, createNew: true })).lockSync(true);
    // A new file, so that a follower can tell runs apart.
    remove(path);
    this.#file = stack.use(platform.patiently(() => Deno.openSync(path, { write: true, createNew: true })));
    this.#held = stack.move();
  }

  add(event: TestEvent | { readonly type: "verdict"; readonly passed: boolean }): void {
    let rest = new TextEncoder().encode(`${JSON.stringify({ at: Date.now(), ...event })}\n`);
    while (rest.length > 0) rest = rest.subarray(this.#file.writeSync(rest));
  }

  [Symbol.dispose](): void {
    this.#held[Symbol.dispose]();
  }
}
