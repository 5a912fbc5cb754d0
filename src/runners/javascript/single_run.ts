import { join } from "node:path";
import type { BatchControl } from "../../execution/batch.ts";
import { type Exit, outputOf } from "../../execution/launch.ts";
import { isFailure } from "../../execution/results.ts";
import { ParityError } from "../../system/errors.ts";
import { replaceFile } from "../../system/files.ts";
import { projectPath } from "../../system/paths.ts";
import { HookListener, launchWithEvents } from "../hook_channel.ts";
import type { Runner, RunnerContext } from "../runner.ts";
import { withoutLoaded } from "../unloaded.ts";
import type { Framework } from "./framework.ts";
import type { RunEvent } from "./hooks/types.ts";
import { nodeLaunch, plainOutput, startFailure } from "./node_process.ts";

/** How long a stopped run may take to reach the end of its global teardown. */
const TEARDOWN_MS = 30_000;

/** One process of the framework. It names its tests, and then waits to hear which of them to run. */
class HookedProcess {
  readonly exit: Promise<Exit>;
  readonly #stop = new AbortController();
  readonly #listing = Promise.withResolvers<readonly string[] | string>();
  readonly #framework: Framework;
  readonly #listener: HookListener;
  readonly #selection: string;
  #control: BatchControl | undefined;
  #stopFile: string | undefined;
  #results = 0;
  #hasFailure = false;
  #isComplete = false;

  constructor(framework: Framework, context: RunnerContext, listener: HookListener) {
    const { cwd, scratch } = context;
    const folder = Deno.makeTempDirSync({ dir: scratch });
    this.#framework = framework;
    this.#listener = listener;
    this.#selection = join(folder, "selection.json");
    const launch = nodeLaunch(cwd, framework.singleRun(folder), AbortSignal.any([context.signal, this.#stop.signal]));
    const env = { ...launch.env, PARITY_SELECTION: this.#selection, PARITY_WORKERS: String(context.workers) };
    this.exit = launchWithEvents<RunEvent>({ ...launch, env }, scratch, (event) => this.#handle(event));
    this.exit.then((exit) => {
      context.signal.throwIfAborted();
      throw framework.missingPackage?.(exit) ?? startFailure(framework.name, cwd, exit);
    }).catch(this.#listing.reject);
    // Only the first process is asked for its listing.
    this.#listing.promise.catch(() => {});
  }

  /** The absolute paths of the tests, or why the hooks cannot measure them. */
  get listing(): Promise<readonly string[] | string> {
    return this.#listing.promise;
  }

  async run(tests: readonly string[], control: BatchControl): Promise<string> {
    this.#control = control;
    const windDown = (): void => this.#windDown();
    control.signal.addEventListener("abort", windDown, { once: true });
    replaceFile(this.#selection, JSON.stringify(tests));
    const exit = await this.exit.finally(() => control.signal.removeEventListener("abort", windDown));
    const isExplained = control.signal.aborted || this.#hasFailure || this.#results < tests.length;
    if (!isExplained && (exit.code !== 0 || !this.#isComplete)) {
      throw new ParityError(`${this.#framework.name} failed outside any test`, { hint: plainOutput(exit) });
    }
    // The exit code of a process that Parity stopped explains nothing.
    return control.signal.aborted && !outputOf(exit) ? "" : plainOutput(exit);
  }

  async stop(): Promise<void> {
    this.#stop.abort();
    await Promise.allSettled([this.exit]);
  }

  /** A killed run would leave behind what its global setup started, such as a database. */
  #windDown(): void {
    if (this.#stopFile === undefined) return this.#stop.abort();
    replaceFile(this.#stopFile, "");
    const timer = setTimeout(() => this.#stop.abort(), TEARDOWN_MS);
    Promise.allSettled([this.exit]).then(() => clearTimeout(timer));
  }

  #handle(event: RunEvent): void {
    if (event.type === "tests") this.#listing.resolve(event.tests);
    else if (event.type === "obstacle") this.#listing.resolve(event.reason);
    else if (event.type === "complete") this.#isComplete = true;
    else if (event.type === "teardown") this.#stopFile = event.stopFile;
    else if (event.type === "pause") replaceFile(event.receipt, "");
    else if (event.type === "fault") {
      throw new ParityError(`Cannot convert the coverage of ${this.#framework.name}`, { hint: event.message });
    } else {
      if (event.type === "result") this.#results++;
      this.#hasFailure ||= event.type === "result" && isFailure(event);
      // A later process would repeat the notices of the first.
      if (event.type !== "notice" || !this.#control) this.#listener.handle(event, this.#control);
    }
  }
}

/** Lists and runs the tests in one process, which pays for start-up once. Gives the reason if that cannot be exact. */
export async function openSingleRun(framework: Framework, context: RunnerContext): Promise<Runner | string> {
  const listener = new HookListener(context);
  const first = new HookedProcess(framework, context, listener);
  const listing = await first.listing;
  if (typeof listing === "string") return await first.stop(), listing;

  const paths = new Map(listing.map((path) => [projectPath(context.root, path) ?? path, path]));
  const waiting = [first];
  return {
    tests: [...paths.keys()],
    plan: (tests, workers) => [{
      tests,
      workers,
      run(control): Promise<string> {
        const process = waiting.pop() ?? new HookedProcess(framework, context, listener);
        return process.run(tests.map((test) => paths.get(test)!), control);
      },
    }],
    measureUnloaded: (loaded) => Promise.resolve(withoutLoaded(listener.sources, loaded)),
    close: () => first.stop(),
  };
}
