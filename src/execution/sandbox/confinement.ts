import { ParityError } from "../../system/errors.ts";
import type { Exit, Launch } from "../launch.ts";
import type { Backend } from "./backend.ts";
import { Cell } from "./cell.ts";
import { realPathOf } from "./host.ts";
import { accessTo, type Mount } from "./mounts.ts";
import { boundSockets } from "./secrets.ts";
import { sweep, sweepOutput, trapsIn } from "./sweep.ts";

/** Confines each `launch` in a scope that holds it: `inLaunchScope({ sandbox }, work)`. It needs no closing. */
export interface Sandbox {
  launch(options: Launch): Promise<Exit>;
  /** The same sandbox, from which one more absolute path, a file or a folder, comes out when a process ends. */
  withOutput(path: string): Sandbox;
}

export interface Confinement {
  readonly shown: readonly Mount[];
  readonly hidden: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  /** The folders that both Parity and the tests write. */
  readonly exchange: readonly string[];
}

/** Runs each launch through a back end, in a cell of its own. */
export function confine(backend: Backend, { shown, hidden, env, exchange }: Confinement): Sandbox {
  let running = 0;
  let ownLinks = new Map<string, string>();
  const launch = async (options: Launch, output?: string): Promise<Exit> => {
    options.signal.throwIfAborted();
    // Tests in another sandbox may have a wider grant, and a mount follows links.
    const moved = shown.find(({ kind, path }) => kind === "write" && realPathOf(path) !== path);
    if (moved) throw new ParityError(`Cannot sandbox the tests: ${moved.path} is gone, or has become a link`);
    await using cell = new Cell();
    const needsStandIn = output !== undefined && accessTo(output, shown) !== "write";
    const mounts = [
      ...shown,
      ...needsStandIn ? cell.standIn(output, shown) : [],
      ...cell.hiding([...hidden, ...boundSockets(shown)]),
    ];
    if (running++ === 0) ownLinks = new Map(exchange.flatMap((folder) => trapsIn(folder)));
    try {
      const exit = await backend.run({ ...options, env: { ...env, ...options.env } }, mounts, cell);
      if (needsStandIn) cell.bringOut(output);
      else if (output !== undefined) sweepOutput(output);
      return exit;
    } finally {
      // Another launch may still need a link of its own.
      if (--running === 0) { for (const folder of exchange) sweep(folder, ownLinks); }
    }
  };
  const withOutput = (output?: string): Sandbox => ({ launch: (options) => launch(options, output), withOutput });
  return withOutput();
}
