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
  workspace.defer(() => remove(scratch));
  return workspace.move();
}
