import { unlessUnreadable } from "../system/errors.ts";
import { remove, removeStaged } from "../system/files.ts";
import { acquireLock, type LockOptions } from "../system/lock.ts";
import { makeStateFolder, statePaths } from "../system/state.ts";

/** Waits until this is the project's only run, and clears what a killed one left. */
export async function openWorkspace(root: string, options: LockOptions): Promise<Disposable> {
  const { lock, scratch, digests } = statePaths(root);
  makeStateFolder(root);
  using workspace = new DisposableStack();
  workspace.use(await acquireLock(lock, options));
  removeStaged(digests);
  remove(scratch);
  Deno.mkdirSync(scratch);
  // A process that is still ending may write there. That is no reason to lose the result, and the next run clears it.
  workspace.defer(() => unlessUnreadable(() => remove(scratch)));
  return workspace.move();
}
