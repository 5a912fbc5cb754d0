import { dirname, resolve } from "node:path";
import { previousFolderOf } from "../coverage/report_set.ts";
import { holdsManifest } from "../coverage/report_set_manifest.ts";
import { ParityError } from "../system/errors.ts";
import { entriesOf, exists, isDirectory, remove, removeStaged, rename, stagedPath } from "../system/files.ts";
import { guardPath } from "../system/guard.ts";
import { acquireLock, type LockOptions } from "../system/lock.ts";
import { isWithin } from "../system/paths.ts";
import { statePaths } from "../system/state.ts";

/** A folder beside the report directory, which either takes its place or is removed at disposal. */
export interface Staging extends Disposable {
  readonly folder: string;
  publish(): void;
}

/** The absolute report directory, if Parity may replace it. */
export function guardReportFolder(root: string, configured: string): string {
  const { scratch, plugins } = statePaths(root);
  if (resolve(root, configured) === plugins) refuseForeign(plugins);
  const target = guardPath(root, configured, { unsafe: "report directory", linked: "report directory" });
  if (isWithin(scratch, target)) throw new ParityError(`Refusing unsafe report directory: ${target}`);
  if (exists(target) && !isDirectory(target)) {
    throw new ParityError(`Report output path exists and is not a directory: ${target}`);
  }
  return target;
}

/** It outlasts all else that a run puts beside the report directory, so a killed run always leaves it. */
export function lockOf(target: string): string {
  return `${target}.parity-lock`;
}

export async function openStaging(target: string, options: LockOptions): Promise<Staging> {
  Deno.mkdirSync(dirname(target), { recursive: true });
  using stack = new DisposableStack();
  // Projects may share a report directory, so the project's own lock is not enough.
  stack.use(await acquireLock(lockOf(target), options));
  recover(target);
  refuseForeign(target);

  const folder = stagedPath(target);
  Deno.mkdirSync(folder);
  stack.defer(() => remove(folder));
  const held = stack.move();
  return { folder, publish: () => publish(folder, target), [Symbol.dispose]: () => held.dispose() };
}

/** No rename replaces a full folder, so it takes two. Between them, readers find the old set under its other name. */
function publish(folder: string, target: string): void {
  refuseForeign(target);
  try {
    if (exists(target)) rename(target, previousFolderOf(target));
    rename(folder, target);
  } finally {
    recover(target);
  }
}

/** Finishes or undoes a publication, wherever it stopped, and removes staging folders. */
function recover(target: string): void {
  const previous = previousFolderOf(target);
  // Renamed before it is removed, so that a half-removed set never has the name that readers look for.
  if (exists(previous)) rename(previous, exists(target) ? stagedPath(target) : target);
  removeStaged(target);
}

function refuseForeign(target: string): void {
  if (entriesOf(target).length === 0 || holdsManifest(target)) return;
  const hint = "Remove it, or choose a directory that is empty or holds a report set.";
  throw new ParityError(`Refusing to replace non-Parity directory: ${target}`, { hint });
}
