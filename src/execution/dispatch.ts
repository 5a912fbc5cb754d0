import { inLaunchScope } from "./launch_scope.ts";
import type { Job, Manifest } from "./manifest.ts";

export interface Dispatch<Work> {
  readonly workers: number;
  /** Once it aborts, no more jobs start. */
  readonly signal: AbortSignal;
  /** Does a job and finishes it in the manifest. One that it leaves running is reclaimed. A rejection ends the run. */
  work(job: Work, worker: number, signal: AbortSignal): Promise<void>;
}

/** Claims for each idle worker, from 1 up, until no job waits. Settles only when all work has. */
export async function dispatch<Work extends Job>(manifest: Manifest<Work>, options: Dispatch<Work>): Promise<void> {
  const stop = new AbortController();
  const signal = AbortSignal.any([options.signal, stop.signal]);
  const busy = new Set<number>();
  const errors: unknown[] = [];
  let room = options.workers;
  let wake: (() => void) | undefined;

  const start = async (job: Work, worker: number): Promise<void> => {
    busy.add(worker);
    room -= job.size ?? 1;
    try {
      await asWorker(worker, () => options.work(job, worker, signal));
      manifest.reclaim(worker);
    } catch (error) {
      errors.push(error);
      stop.abort();
    }
    busy.delete(worker);
    room += job.size ?? 1;
    wake?.();
  };

  while (true) {
    for (let worker = 1; room > 0 && worker <= options.workers && !signal.aborted; worker++) {
      if (busy.has(worker)) continue;
      const job = manifest.claim(worker, room);
      if (!job) break;
      start(job, worker);
    }
    if (busy.size === 0) break;
    await new Promise<void>((resolve) => wake = resolve);
  }
  if (errors.length > 0) throw errors[0];
}

/** Tells every process that the work launches which worker it is, as for a database of its own. */
export function asWorker<T>(worker: number, work: () => T): T {
  return inLaunchScope({ env: { PARITY_WORKER_ID: String(worker) } }, work);
}
