import { join } from "node:path";
import type { BatchControl } from "../../execution/batch.ts";
import { type Exit, type Launch, outputOf } from "../../execution/launch.ts";
import { inOwnLaunchScope, launchScope } from "../../execution/launch_scope.ts";
import { runQueue } from "../../execution/queue.ts";
import { replaceFile } from "../../system/files.ts";
import { launchWithEvents } from "../hook_channel.ts";
import type { RunnerContext } from "../runner.ts";
import { startUpSeconds, TEARDOWN_MS } from "../time_limits.ts";
import type { Trial } from "./method.ts";

/** What a run that was asked to probe saw. */
export interface Probe {
  /** How long each case took. */
  readonly caseMs: readonly number[];
  /** For each place that ran, the indexes of the cases that ran it. -1 stands for outside any case. */
  readonly reach: Readonly<Record<string, readonly number[]>>;
}

export interface Answer extends Omit<Trial, "durationMs"> {
  /** The index of the case in which it failed, if it was in one. */
  readonly failedCase?: number | undefined;
  readonly probe?: Probe | undefined;
}

export type SessionEvent =
  | { readonly type: "ready" }
  /** The process has a global teardown to run, so it is to be stopped by a file named `stop`. */
  | { readonly type: "teardown" }
  | ({ readonly type: "answer" } & Answer);

/** One process of a framework, which takes each order from `order.json` in its folder, and answers with an event. */
class Server {
  readonly ready = Promise.withResolvers<void>();
  readonly exit: Promise<Exit>;
  readonly #folder: string;
  readonly #stop = new AbortController();
  #answer = Promise.withResolvers<Answer>();
  #hasTeardown = false;

  constructor({ scratch, signal }: RunnerContext, launchIn: (folder: string, signal: AbortSignal) => Launch) {
    this.#folder = Deno.makeTempDirSync({ dir: scratch });
    const launch = launchIn(this.#folder, AbortSignal.any([signal, this.#stop.signal]));
    this.exit = launchWithEvents<SessionEvent>(launch, scratch, (event) => {
      if (event.type === "ready") this.ready.resolve();
      else if (event.type === "teardown") this.#hasTeardown = true;
      else this.#answer.resolve(event);
    });
    const ended = (output: string): void => this.#answer.resolve({ status: "broken", output });
    this.exit.then((exit) => ended(outputOf(exit)), () => ended("")).then(() => this.#stop.abort());
  }

  get isOver(): boolean {
    return this.#stop.signal.aborted;
  }

  ask(order: object): Promise<Answer> {
    if (this.isOver) return Promise.resolve({ status: "broken", output: "" });
    this.#answer = Promise.withResolvers();
    replaceFile(join(this.#folder, "order.json"), JSON.stringify(order));
    return this.#answer.promise;
  }

  async stop(): Promise<void> {
    if (this.#hasTeardown && !this.isOver) replaceFile(join(this.#folder, "stop"), "");
    const timer = setTimeout(() => this.#stop.abort(), this.#hasTeardown ? TEARDOWN_MS : 0);
    await Promise.allSettled([this.exit]);
    clearTimeout(timer);
    this.#stop.abort();
  }
}

/** Keeps a framework's process alive between runs, and starts another when it has ended or was ended. */
export class Session<Order extends object> implements AsyncDisposable {
  readonly #context: RunnerContext;
  readonly #newServer: () => Server;
  #server: Server | undefined;

  /** Every process gets the confinement under which this is called. */
  constructor(context: RunnerContext, launchIn: (folder: string, signal: AbortSignal) => Launch) {
    const scope = launchScope();
    this.#context = context;
    this.#newServer = () => inOwnLaunchScope(scope, () => new Server(context, launchIn));
  }

  /** Says whether a process waits for orders. */
  async start(): Promise<boolean> {
    if (this.#server?.isOver === false) return true;
    const server = this.#server = this.#newServer();
    const timer = setTimeout(() => server.stop(), startUpSeconds(this.#context.settings) * 1000);
    return await Promise.race([server.ready.promise.then(() => true), server.exit.then(() => false)])
      .finally(() => clearTimeout(timer));
  }

  async ask(order: Order, seconds: number): Promise<Trial & Answer> {
    let answer: Answer = { status: "broken", output: "" };
    if (!await this.start()) return { ...answer, durationMs: 0 };
    const [server, test, since] = [this.#server!, "order", performance.now()];
    const run = async ({ signal, started, finished }: BatchControl): Promise<string> => {
      const stop = (): Promise<void> => server.stop();
      signal.addEventListener("abort", stop);
      started(test);
      answer = await server.ask(order);
      signal.removeEventListener("abort", stop);
      if (signal.aborted) await Promise.allSettled([server.exit]);
      finished({ test, outcome: "pass", durationMs: 0, cases: [], output: "" });
      return "";
    };
    await runQueue([test], (tests) => [{ tests, run }], {
      ...{ workers: 1, timeoutSeconds: seconds, keepGoing: true, signal: this.#context.signal, onStart() {} },
      onResult({ timedOutAfter }): void {
        if (timedOutAfter) answer = { status: "late", output: "" };
      },
    });
    return { ...answer, durationMs: performance.now() - since };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#server?.stop();
  }
}
