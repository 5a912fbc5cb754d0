import { tmpdir } from "node:os";
import { join } from "node:path";
import { unlessMissing } from "../../system/errors.ts";
import { entriesOf, randomSuffix, remove } from "../../system/files.ts";
import { acquireLock } from "../../system/lock.ts";

export const TEMPORARY_NAME = /^parity-vet-[\da-f]{12}(?=(\.lock)?$)/;

/**
 * A private folder for one run's copies, made after those of killed runs are cleared. It lies outside the project,
 * where no framework's search for tests can come upon it.
 */
export async function openTemporary(parent: string = tmpdir()): Promise<Disposable & { readonly path: string }> {
  const real = Deno.realPathSync(parent);
  for (const name of new Set(entriesOf(real).flatMap(({ name }) => TEMPORARY_NAME.exec(name)?.[0] ?? []))) {
    await clearIfAbandoned(join(real, name));
  }
  const path = join(real, `parity-vet-${randomSuffix()}`);
  using stack = new DisposableStack();
  stack.use(await acquireLock(`${path}.lock`));
  Deno.mkdirSync(path, { mode: 0o700 });
  stack.defer(() => remove(path));
  const held = stack.move();
  return { path, [Symbol.dispose]: () => held.dispose() };
}

async function clearIfAbandoned(path: string): Promise<void> {
  const found = [path, `${path}.lock`].flatMap((name) => unlessMissing(() => Deno.lstatSync(name)) ?? []);
  if (found.some(({ uid, isSymlink }) => isSymlink || uid !== Deno.uid())) return;
  const busy = new AbortController();
  try {
    using _lock = await acquireLock(`${path}.lock`, { signal: busy.signal, onWait: () => busy.abort() });
    remove(path);
  } catch (error) {
    if (!busy.signal.aborted) throw error;
  }
}
