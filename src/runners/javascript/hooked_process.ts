import { join } from "node:path";
import type { BatchControl } from "../../execution/batch.ts";
import { type Exit, outputOf } from "../../execution/launch.ts";
import { isFailure } from "../../execution/results.ts";
import { ParityError } from "../../system/errors.ts";
import { replaceFile } from "../../system/files.ts";
import { projectPath } from "../../system/paths.ts";
import { cannotList, UnblamedFailure } from "../failures.ts";
import { launchWithEvents } from "../hook_channel.ts";
import type { HookListener } from "../hook_listener.ts";
import type { RunnerContext } from "../runner.ts";
import { TEARDOWN_MS } from "../time_limits.ts";
import type { Framework } from "./framework.ts";
import { TESTS_FAILED } from "./hooks/outcomes.mjs";
import type { RunEvent, Selection } from "./hooks/types.ts";
import { nodeFailure, nodeLaunch, plainOutput } from "./node_process.ts";
import type { Observer } from "./observer.ts";

/** One process of the framework. It names its tests, and then waits to hear which of them to run. */
export class HookedProcess {
  /** Once all coverage is in: the sources that it left unmeasured because the selection called them loaded. */
  postponed: readonly string[] | undefined;
  readonly exit: Promise<Exit>;
  readonly #stop = new AbortController();
  readonly #listing = Promise.withResolvers<readonly string[] | string>();
  readonly #framework: Framework;
  readonly #listener: HookListener;
  readonly #observer: Observer;
  readonly #context: RunnerContext;
  readonly #selection: string;
  #control: BatchControl | undefined;
  #stopFile: string | undefined;
  #results = 0;
  #hasFailure = false;
  #hasUnblamed = false;
  #isChosen = false;

  constructor(framework: Framework, context: RunnerContext, listener: HookListener, observer: Observer) {
    const { cwd, scratch } = context;
    const folder = Deno.makeTempDirSync({ dir: scratch });
    this.#framework = framework;
    this.#listener = listener;
    this.#observer = observer;
    this.#context = context;
    this.#selection = join(folder, "selection.json");
    const { args, tracer: hook } = framework.singleRun(folder);
    const signal = AbortSignal.any([context.signal, this.#stop.signal]);
    const launch = nodeLaunch(cwd, args, signal, { tracer: { hook, log: join(folder, "trace") } });
    const env = { ...launch.env, PARITY_SELECTION: this.#selection, PARITY_WORKERS: String(context.workers) };
    this.exit = launchWithEvents<RunEvent>({ ...launch, env }, scratch, (event) => this.#handle(event));
    this.exit.then((exit) => {
      context.signal.throwIfAborted();
      throw framework.missingPackage?.(exit) ?? nodeFailure(cannotList(framework.name, cwd), exit);
    }).catch(this.#listing.reject);
    // Only the first process is asked for its listing.
    this.#listing.promise.catch(() => {});
  }

  /** The absolute paths of the tests, or why the hooks cannot measure them. */
  get listing(): Promise<readonly string[] | string> {
    return this.#listing.promise;
  }

  /** Without a control, it only measures sources. */
  async run(selection: Selection, control?: BatchControl): Promise<string> {
    this.#control = control;
    this.#isChosen = true;
    const signal = control?.signal ?? this.#stop.signal;
    const windDown = (): void => this.#windDown();
    signal.addEventListener("abort", windDown, { once: true });
    replaceFile(this.#selection, JSON.stringify(selection));
    const exit = await this.exit.finally(() => signal.removeEventListener("abort", windDown));
    const isCutShort = this.#results < selection.tests.length;
    const failure = new UnblamedFailure(`${this.#framework.name} failed outside any test`, { hint: plainOutput(exit) });
    if (signal.aborted || this.#hasFailure || isCutShort) {
      // A process that died takes the blame for it to the tests that were running.
      const hasEndedItself = signal.aborted ? !this.#stop.signal.aborted && !this.#context.signal.aborted : !isCutShort;
      const isOddExit = hasEndedItself && exit.code !== 0 && exit.code !== TESTS_FAILED;
      if (this.#hasUnblamed || isOddExit) this.#context.observed(undefined, { failure });
    } else if (exit.code !== 0 || !this.postponed) throw failure;
    // The exit code of a process that Parity stopped explains nothing.
    return signal.aborted && !outputOf(exit) ? "" : plainOutput(exit);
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
    else if (event.type === "complete") this.postponed = event.postponed;
    else if (event.type === "traced") {
      this.#observer.report(event.test && (projectPath(this.#context.root, event.test) ?? event.test), event);
    } else if (event.type === "teardown") this.#stopFile = event.stopFile;
    else if (event.type === "pause") replaceFile(event.receipt, "");
    else if (event.type === "unblamed") this.#hasUnblamed = true;
    else if (event.type === "fault") {
      throw new ParityError(`Cannot convert the coverage of ${this.#framework.name}`, { hint: event.message });
    } else {
      if (event.type === "result") this.#results++;
      this.#hasFailure ||= event.type === "result" && isFailure(event);
      // A later process would repeat the notices of the first.
      if (event.type !== "notice" || !this.#isChosen) this.#listener.handle(event, this.#control);
    }
  }
}
