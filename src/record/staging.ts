import { basename, dirname, join, resolve } from "node:path";
import { previousFolderOf } from "../coverage/report_set.ts";
import { holdsManifest } from "../coverage/report_set_manifest.ts";
import { ParityError } from "../system/errors.ts";
import { entriesOf, exists, isDirectory, randomSuffix, remove } from "../system/files.ts";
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

export async function openStaging(target: string, options: LockOptions): Promise<Staging> {
  Deno.mkdirSync(dirname(target), { recursive: true });
  using stack = new DisposableStack();
  // Projects may share a report directory, so the project's own lock is not enough.
  stack.use(await acquireLock(`${target}.parity-lock`, options));
  recover(target);
  refuseForeign(target);

  const folder = newStagingPath(target);
  Deno.mkdirSync(folder);
  stack.defer(() => remove(folder));
  const held = stack.move();
  return { folder, publish: () => publish(folder, target), [Symbol.dispose]: () => held.dispose() };
}

/** No rename replaces a full folder, so it takes two. Between them, readers find the old set under its other name. */
function publish(folder: string, target: string): void {
  refuseForeign(target);
  try {
    if (exists(target)) Deno.renameSync(target, previousFolderOf(target));
    Deno.renameSync(folder, target);
  } finally {
    recover(target);
  }
}

/** Finishes or undoes a publication, wherever it stopped, and removes staging folders. */
function recover(target: string): void {
  const previous = previousFolderOf(target);
  // Renamed before it is removed, so that a half-removed set never has the name that readers look for.
  if (exists(previous)) Deno.renameSync(previous, exists(target) ? newStagingPath(target) : target);
  const prefix = `${basename(target)}.tmp-`;
  for (const { name } of entriesOf(dirname(target))) {
    if (name.startsWith(prefix) && /^[0-9a-f]{12}$/.test(name.slice(prefix.length))) {
      remove(join(dirname(target), name));
    }
  }
}

function newStagingPath(target: string): string {
  return `${target}.tmp-${randomSuffix()}`;
}

function refuseForeign(target: string): void {
  if (entriesOf(target).length === 0 || holdsManifest(target)) return;
  const hint = "Remove it, or choose a directory that is empty or holds a report set.";
  throw new ParityError(`Refusing to replace non-Parity directory: ${target}`, { hint });
}
