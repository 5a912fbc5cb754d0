import { join } from "node:path";
import { ParityError, unlessMissing } from "./errors.ts";

const IGNORE_RULES = "*\n!/plugins/\n!/plugins/**\n";

/** Where Parity keeps its own files in a project. */
export interface StatePaths {
  readonly folder: string;
  readonly ignoreFile: string;
  readonly lock: string;
  readonly plugins: string;
  /** Emptied by every run. */
  readonly scratch: string;
  readonly cache: string;
  readonly store: string;
  /** Content hashes by file status, which hold for this checkout alone. */
  readonly digests: string;
  /** The events of the latest `parity test`. */
  readonly liveLog: string;
}

export function statePaths(root: string): StatePaths {
  const folder = join(root, ".parity");
  return {
    folder,
    ignoreFile: join(folder, ".gitignore"),
    lock: join(folder, "run.lock"),
    plugins: join(folder, "plugins"),
    scratch: join(folder, "scratch"),
    cache: join(folder, "runner-cache"),
    store: join(folder, "store.sqlite"),
    digests: join(folder, "digests.json"),
    liveLog: join(folder, "last-run.jsonl"),
  };
}

/** Makes `.parity/`, which ignores itself in git. */
export function makeStateFolder(root: string): void {
  const { folder, ignoreFile } = statePaths(root);
  if (unlessMissing(() => Deno.lstatSync(folder))?.isSymlink) {
    throw new ParityError(`Refusing symlink component in Parity's own directory: ${folder}`);
  }
  Deno.mkdirSync(folder, { recursive: true });
  // A kill or a full disk may have left it empty.
  if (!unlessMissing(() => Deno.lstatSync(ignoreFile))?.size) Deno.writeTextFileSync(ignoreFile, IGNORE_RULES);
}
