import { ParityError, unlessMissing } from "../system/errors.ts";
import { entriesOf, exists, randomSuffix, remove } from "../system/files.ts";
import { acquireLock, type LockOptions } from "../system/lock.ts";
import { statePaths } from "../system/state.ts";
import { join } from "node:path";

const IGNORE_RULES = "*\n!/plugins/\n!/plugins/**\n";
const CHECK_CONFIG = /^\.parity-check-[0-9a-f]{12}\.yaml$/;

/** A name in the project root for the config of a delegated check. */
export function newCheckConfigPath(root: string): string {
  return join(root, `.parity-check-${randomSuffix()}.yaml`);
}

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

  for (const { name } of entriesOf(root)) if (CHECK_CONFIG.test(name)) remove(join(root, name));
  remove(scratch);
  workspace.defer(() => remove(scratch));
  return workspace.move();
}
