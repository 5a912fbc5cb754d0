import { join } from "node:path";

/** Where Parity keeps its own files in a project. */
export interface StatePaths {
  readonly folder: string;
  readonly ignoreFile: string;
  readonly lock: string;
  readonly plugins: string;
  /** Emptied by every run. */
  readonly scratch: string;
  readonly cache: string;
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
  };
}
