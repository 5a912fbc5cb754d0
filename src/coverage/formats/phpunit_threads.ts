import { type Part, readPart } from "./phpunit_part.ts";

/** Work that threads share. Each takes the next path by counting `next` up. */
export interface SharedParts {
  readonly paths: readonly string[];
  readonly next: Int32Array;
}

/** Reads parts until none is left or one fails. */
export function takeParts({ paths, next }: SharedParts, deliver: (index: number, part: Part) => void): void {
  try {
    for (let index; (index = Atomics.add(next, 0, 1)) < paths.length;) deliver(index, readPart(paths[index]!));
  } catch {
    // The caller reads this part again, and so reports the same first fault whichever thread met it.
    Atomics.store(next, 0, paths.length);
  }
}

/**
 * Reads parts on this thread and on `workerCount` more. A part that fails is not delivered. A worker that cannot start
 * takes no parts, so the result is the same.
 */
export async function readInThreads(
  paths: readonly string[],
  workerCount: number,
  deliver: (index: number, part: Part) => void,
): Promise<void> {
  const shared: SharedParts = { paths, next: new Int32Array(new SharedArrayBuffer(4)) };
  // A bundle is one file, with no worker's entry point beside it.
  const isBundled = !import.meta.url.endsWith("/phpunit_threads.ts");
  const endings = Array.from({ length: isBundled ? 0 : workerCount }, () => {
    const worker = new Worker(new URL("./phpunit_worker.ts", import.meta.url), { type: "module" });
    const { promise, resolve } = Promise.withResolvers<void>();
    worker.onmessage = ({ data }: MessageEvent<[number, Part] | null>) => data ? deliver(...data) : resolve();
    worker.onerror = (event) => resolve(event.preventDefault());
    worker.postMessage(shared);
    return promise.finally(() => worker.terminate());
  });
  takeParts(shared, deliver);
  await Promise.all(endings);
}
