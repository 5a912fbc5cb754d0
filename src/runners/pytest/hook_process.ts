import { join } from "node:path";
import type { Exit } from "../../execution/launch.ts";
import { replaceFile } from "../../system/files.ts";
import { launchWithEvents } from "../hook_channel.ts";
import type { RunnerContext } from "../runner.ts";
import type { Environment } from "./environment.ts";
import type { Order, PytestEvent } from "./protocol.ts";

/** What all the processes of a run are started from. */
export interface Installation {
  readonly context: RunnerContext;
  readonly environment: Environment;
  /** The hooks' main script. */
  readonly script: string;
  readonly sourceFolders: readonly string[];
}

/** One Python process that runs the hooks. The one that found the tests also runs the first batch, to save a start-up. */
export class HookProcess {
  /** Holds what passes between Parity and this process. */
  readonly folder: string;
  readonly #installation: Installation;
  readonly #stop = new AbortController();
  #exit: Promise<Exit> | undefined;
  #onEvent: (event: PytestEvent) => void = () => {};

  constructor(installation: Installation) {
    this.#installation = installation;
    this.folder = Deno.makeTempDirSync({ dir: installation.context.scratch, prefix: "process-" });
  }

  /** Starts finding the tests. Unless that fails, the process then waits for `run`. */
  discover(onEvent: (event: PytestEvent) => void): Promise<Exit> {
    this.#onEvent = onEvent;
    return this.#exit = this.#launch(true);
  }

  async run(order: Order, signal: AbortSignal, onEvent: (event: PytestEvent) => void): Promise<Exit> {
    signal.throwIfAborted();
    this.#onEvent = onEvent;
    replaceFile(join(this.folder, "order.json"), JSON.stringify(order));
    const stop = (): void => this.#stop.abort();
    signal.addEventListener("abort", stop);
    try {
      return await (this.#exit ??= this.#launch(false));
    } finally {
      signal.removeEventListener("abort", stop);
    }
  }

  /** Ends the process. A failure of it has gone to the caller of `discover` or `run`. */
  async close(): Promise<void> {
    this.#stop.abort();
    await Promise.allSettled([this.#exit]);
  }

  #launch(discovers: boolean): Promise<Exit> {
    const { context, environment, script, sourceFolders } = this.#installation;
    const { root, cwd, scratch, cache, settings: { args } } = context;
    const request = { root, scratch, cache, args, sourceFolders, discovers };
    Deno.writeTextFileSync(join(this.folder, "request.json"), JSON.stringify(request));
    const command = [environment.python, script, this.folder];
    const signal = AbortSignal.any([context.signal, this.#stop.signal]);
    // Finding the tests imports conftest.py files too, before any worker runs.
    const env = { ...environment.variables, ...discovers && { PARITY_WORKER_ID: "1" } };
    const options = { command, cwd, env, signal };
    return launchWithEvents<PytestEvent>(options, this.folder, (event) => this.#onEvent(event));
  }
}
