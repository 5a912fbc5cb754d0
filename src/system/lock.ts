import { unlessMissing } from "./errors.ts";
import { remove } from "./files.ts";

const RETRY_MS = 50;

export interface LockOptions {
  signal?: AbortSignal | undefined;
  /** Called once, if another holder makes us wait. */
  onWait?: () => void;
}

/** Takes an exclusive lock on a file that exists only while it is held. The system releases a killed holder's lock. */
export async function acquireLock(path: string, { signal, onWait }: LockOptions = {}): Promise<Disposable> {
  for (let attempt = 0;; attempt++) {
    signal?.throwIfAborted();
    const file = Deno.openSync(path, { write: true, create: true });
    // A holder removes the file as it leaves, so a lock on a file that has lost its name is worthless.
    if (file.tryLockSync(true) && file.statSync().ino === unlessMissing(() => Deno.statSync(path))?.ino) {
      return {
        [Symbol.dispose]: () => {
          using _held = file;
          remove(path);
        },
      };
    }
    file.close();
    if (attempt === 0) onWait?.();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
