import type { Exit, Launch } from "../launch.ts";
import type { Cell } from "./cell.ts";
import type { Mount } from "./mounts.ts";

/** What one launch, with all that it starts, may use. */
export interface Limits {
  readonly memoryMb: number;
  /** Threads count. */
  readonly processes: number;
  /** Only if the user chose a number. */
  readonly cpus: number | undefined;
}

/** What a back end is to enforce, beside the mounts. */
export interface Policy {
  readonly limits: Limits;
  readonly hasNetwork: boolean;
  /** The only installed programs to show. The default is all. */
  readonly programs: readonly string[] | undefined;
}

/** One way of isolating a process. */
export interface Backend {
  /** What the process needs of this machine, beside the project. */
  readonly mounts: readonly Mount[];
  /** The variables that lead to it. */
  readonly env: Readonly<Record<string, string>>;
  /** Runs a launch whose `env` is whole, and which sees only these mounts. */
  run(launch: Launch, mounts: readonly Mount[], cell: Cell): Promise<Exit>;
}
