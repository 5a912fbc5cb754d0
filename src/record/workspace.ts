import { ParityError, unlessMissing } from "../system/errors.ts";
import { exists, remove } from "../system/files.ts";
import { acquireLock, type LockOptions } from "../system/lock.ts";
import { statePaths } from "../system/state.ts";

const IGNORE_RULES = "*\n!/plugins/\n!/plugins/**\n";

/** Waits until this is the project's only run, and clears what a killed one left. */
export async function openWorkspace(root: string, options: LockOptions): Promise<Disposable> {
  const { folder, ignoreFile, lock, scratch } = statePaths(root);
  if (unlessMissing(() => Deno.lstatSync(folder))?.isSymlink) {
    throw new ParityError(`Refusing symlink component in Parity's own directory: ${folder}`);
  }
  Deno.mkdirSync(folder, { recursive: true });
  using workspace = new DisposableStack();
  workspace.use(await acquireLock(lock, options));
  if (!exists(ignoreFile)) Deno.writeTextFileSync(ignoreFile, IGNORE_RULES);

  remove(scratch);
  workspace.defer(() => remove(scratch));
  return workspace.move();
}
