import { unlessUnreadable } from "./errors.ts";
import { remove, statusOf } from "./files.ts";
import { platform } from "./platform/platform.ts";

const RETRY_MS = 50;

export interface LockOptions {
  signal?: AbortSignal | undefined;
  /** Called once, if another holder makes us wait. */
  onWait?: () => void;
}

export interface Lock extends Disposable {
  /** The only handle through which Windows lets a locked file be read or written. */
  readonly file: Deno.FsFile;
}

/** Takes an exclusive lock on a file that exists only while it is held. The system releases a killed holder's lock. */
export async function acquireLock(path: string, { signal, onWait }: LockOptions = {}): Promise<Lock> {
  for (let attempt = 0;; attempt++) {
    signal?.throwIfAborted();
    const lock = tryLock(path);
    if (lock) return lock;
    if (attempt === 0) onWait?.();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** The same, or `undefined` if someone else holds it. */
export function tryLock(path: string): Lock | undefined {
  const file = platform.patiently(() => Deno.openSync(path, { read: true, write: true, create: true }));
  // A holder removes the file as it leaves, so a lock on a file that has lost its name is worthless.
  if (!file.tryLockSync(true) || file.statSync().ino !== statusOf(path)?.ino) return void file.close();
  return {
    file,
    [Symbol.dispose]: () => {
      using _held = file;
      remove(path);
    },
  };
}

/** Whether someone holds the lock on a file. */
export function isLocked(path: string): boolean {
  using file = statusOf(path)?.isFile ? unlessUnreadable(() => Deno.openSync(path)) : undefined;
  return file !== undefined && !file.tryLockSync(false);
}
