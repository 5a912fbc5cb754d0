import { tmpdir } from "node:os";
import { join } from "node:path";
import { unlessMissing } from "./errors.ts";
import { entriesOf, randomSuffix, remove } from "./files.ts";
import { tryLock } from "./lock.ts";

export const TEMPORARY_NAME = /^parity-(vet|prompt|git|input|run|sandbox)-[\da-f]{12}(?=(\.lock)?$)/;

export interface Temporary extends Disposable {
  /** Absolute, and free of links. */
  readonly path: string;
}

/** The folder may be large and a sandbox opens one for each launch, so a process looks through it once. */
const cleared = new Set<string>();

/** A private folder outside the project, made after those that killed runs left are cleared. */
export function openTemporary(
  kind: "vet" | "prompt" | "git" | "input" | "run" | "sandbox",
  parent: string = tmpdir(),
): Temporary {
  const real = Deno.realPathSync(parent);
  const names = cleared.has(real) ? [] : entriesOf(real).flatMap(({ name }) => TEMPORARY_NAME.exec(name)?.[0] ?? []);
  cleared.add(real);
  for (const name of new Set(names)) clearIfAbandoned(join(real, name));

  const path = join(real, `parity-${kind}-${randomSuffix()}`);
  using stack = new DisposableStack();
  // Another process may be about to clear a name that it found unlocked.
  if (!stack.use(tryLock(`${path}.lock`))) return openTemporary(kind, parent);
  Deno.mkdirSync(path, { mode: 0o700 });
  stack.defer(() => remove(path));
  const held = stack.move();
  return { path, [Symbol.dispose]: () => held.dispose() };
}

function clearIfAbandoned(path: string): void {
  const found = [path, `${path}.lock`].flatMap((name) => unlessMissing(() => Deno.lstatSync(name)) ?? []);
  // Windows has no such id, and gives each user a temporary folder of their own.
  if (found.some(({ uid, isSymlink }) => isSymlink || (uid ?? null) !== Deno.uid())) return;
  using lock = tryLock(`${path}.lock`);
  if (lock) remove(path);
}
