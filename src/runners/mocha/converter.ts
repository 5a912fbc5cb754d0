import { join } from "node:path";
import { replaceFile } from "../../system/files.ts";
import { launchWithEvents } from "../hook_channel.ts";
import type { SourceLines } from "../javascript/hooks/types.ts";
import { nodeFailure, nodeLaunch, writeHook } from "../javascript/node_process.ts";
import type { RunnerContext } from "../runner.ts";
import converterHook from "./converter_hook.cjs" with { type: "text" };
import type { CoverageTool } from "./coverage_tool.ts";

/** What the tool's config says. */
export interface ToolSettings {
  readonly thresholds: readonly (readonly [metric: string, percent: number])[];
  /** The variables by which nyc instruments a process. */
  readonly env: Readonly<Record<string, string>>;
}

type ConverterEvent =
  | ({ readonly type: "ready" } & ToolSettings)
  | { readonly type: "converted"; readonly id: number; readonly sources: readonly SourceLines[] }
  | { readonly type: "notice"; readonly message: string };

/** The one process that loads c8 or nyc for a run. It ends after `unloaded`, or once it is idle and `context.signal` has aborted. */
export class Converter {
  readonly #stop = new AbortController();
  readonly #signal: AbortSignal;
  readonly #requests: string;
  readonly #ready = Promise.withResolvers<ToolSettings>();
  readonly #waiting = new Map<number, PromiseWithResolvers<readonly SourceLines[]>>();
  #nextId = 0;
  #hasEnded = false;
  /** Resolves once the process is gone, to the error for whatever it has left undone. */
  readonly ended: Promise<unknown>;

  constructor({ name, folder }: CoverageTool, { cwd, scratch, signal, notice }: RunnerContext) {
    signal.throwIfAborted();
    this.#signal = signal;
    // The event that interrupts the run may be that of a pass, whose conversion is asked for next.
    signal.addEventListener("abort", () => queueMicrotask(() => this.#stopIfIdle()), { once: true });
    this.#requests = join(scratch, "requests");
    Deno.mkdirSync(this.#requests);
    const nyc = [
      join(folder, "bin/nyc.js"),
      "--silent",
      "--use-spawn-wrap=false",
      `--temp-dir=${join(scratch, "nyc")}`,
      "node",
    ];
    const hook = [writeHook(scratch, "converter_hook.cjs", converterHook), name, folder, this.#requests];
    const launch = nodeLaunch(cwd, name === "nyc" ? [...nyc, ...hook] : hook, this.#stop.signal);
    this.ended = launchWithEvents<ConverterEvent>(launch, scratch, (event) => {
      if (event.type === "ready") this.#ready.resolve(event);
      else if (event.type === "notice") notice(event.message);
      else {
        this.#waiting.get(event.id)!.resolve(event.sources);
        this.#waiting.delete(event.id);
        this.#stopIfIdle();
      }
    }).then((exit) => signal.reason ?? nodeFailure(`Cannot convert coverage with ${name}`, exit), (error) => error);
    this.ended.then((error) => {
      this.#hasEnded = true;
      for (const { reject } of this.#waiting.values()) reject(error);
    });
  }

  settings(): Promise<ToolSettings> {
    return Promise.race([this.#ready.promise, this.ended.then((error) => Promise.reject(error))]);
  }

  /** The lines of the raw coverage in an absolute folder. `signal` ends the process if the answer is still owed. */
  async convert(folder: string, signal: AbortSignal): Promise<readonly SourceLines[]> {
    const answer = Promise.withResolvers<readonly SourceLines[]>();
    const id = this.#nextId++;
    if (this.#hasEnded) throw await this.ended;
    this.#waiting.set(id, answer);
    replaceFile(join(this.#requests, `${id}`), folder);
    const giveUp = (): void => this.#stop.abort();
    signal.addEventListener("abort", giveUp, { once: true });
    return await answer.promise.finally(() => signal.removeEventListener("abort", giveUp));
  }

  /** Every source with nothing covered, if the tool's `all` is set. */
  unloaded(): Promise<readonly SourceLines[]> {
    return this.convert("", this.#signal);
  }

  #stopIfIdle(): void {
    if (this.#signal.aborted && this.#waiting.size === 0) this.#stop.abort();
  }
}
