import { join } from "node:path";
import { missingDeno } from "../execution/deno_flags.ts";
import { type Exit, launch, NOT_FOUND, outputOf } from "../execution/launch.ts";
import type { Problem } from "../execution/reporters/reporter.ts";
import { ParityError } from "../system/errors.ts";
import { randomSuffix, remove } from "../system/files.ts";
import { openChannel } from "./channel.ts";
import { OutputFile } from "./output_file.ts";
import { CLEANING_SECONDS, delayOf, timedOut } from "./worker/limits.ts";
import type { Message, Reply, Request, Requests, Stray } from "./worker/protocol.ts";
import { Wire } from "./worker/wire.ts";
import { type WorkerOrder, type WorkerPlace, writeWorker } from "./worker_program.ts";

/** A worker that can still respond reports a timeout itself, and runs its hooks. */
const GRACE_SECONDS = 0.5;
/** Deno may first have packages to download. */
const START_SECONDS = 300;
const EXIT_SECONDS = 10;
/** The exit codes after SIGKILL and SIGTERM. */
const KILLED = [137, 143];

/** The process is gone. */
export interface Death {
  readonly type: "death";
  readonly error: Problem;
  /** `killed` is by something outside the run. */
  readonly cause: "timeout" | "killed" | "exit";
  /** Whether it is certain that the request was never begun. */
  readonly isUnheard: boolean;
}

/** One Deno process that runs test code, and the connection to it. */
export class WorkerProcess implements AsyncDisposable {
  readonly #held = new DisposableStack();
  readonly #kill = new AbortController();
  readonly #output: OutputFile;
  readonly #exit: Promise<Exit>;
  readonly #connecting: Promise<Deno.Conn | undefined>;
  readonly #onStray: (stray: Stray) => void;
  #wire: Wire<Message, Request> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #expiry: Problem | undefined;
  #isGone = false;

  constructor(place: WorkerPlace, order: WorkerOrder, onStray: (stray: Stray) => void) {
    const folder = join(place.scratch, randomSuffix());
    Deno.mkdirSync(folder, { mode: 0o700 });
    this.#held.defer(() => remove(folder));
    const channel = this.#held.use(openChannel(folder));
    const files = { input: join(folder, "entry.js"), output: join(folder, "output") };
    this.#onStray = onStray;
    this.#output = this.#held.use(new OutputFile(files.output));
    this.#exit = launch({
      command: [...channel.starter, ...writeWorker(folder, channel, place, order)],
      files,
      cwd: place.cwd,
      env: { DENO_NO_UPDATE_CHECK: "1", ...place.nextEnv?.() },
      signal: AbortSignal.any([place.signal, this.#kill.signal]),
    }).finally(() => this.#isGone = true);
    const accepted = channel.accept().then((connection) => this.#held.use(connection));
    this.#connecting = Promise.race([accepted, this.#exit.then(() => undefined)]).catch(() => undefined);
  }

  get isGone(): boolean {
    return this.#isGone;
  }

  /** Sends a request, and kills the process if no reply comes in time. */
  async ask<Type extends keyof Requests>(
    request: { readonly type: Type } & Requests[Type][0],
    seconds: number,
  ): Promise<Reply<Requests[Type][1]> | Death> {
    const wire = this.#wire ?? await this.#connect();
    if (!wire) return await this.#death();
    this.#limit(seconds + GRACE_SECONDS, timedOut(seconds));
    wire.send(request as Request);
    for (let message; (message = await wire.receive());) {
      if (message.type === "stray") this.#onStray(message.stray);
      else if (message.type === "cleaning") this.#limit(CLEANING_SECONDS, timedOut(seconds));
      else if (!this.#expiry) return clearTimeout(this.#timer), message as Reply<Requests[Type][1]>;
    }
    return await this.#death();
  }

  /** What it printed since the last call. */
  takeOutput(): string {
    return this.#output.take();
  }

  /** Hangs up, at which a sound worker exits, and waits until all its processes are gone. */
  async [Symbol.asyncDispose](): Promise<void> {
    using _held = this.#held;
    if (this.#wire) await (await this.#connecting)?.closeWrite().catch(() => {});
    this.#limit(this.#wire ? EXIT_SECONDS : 0, undefined);
    await Promise.allSettled([this.#exit]);
    clearTimeout(this.#timer);
  }

  async #connect(): Promise<Wire<Message, Request> | undefined> {
    this.#limit(START_SECONDS, timedOut(START_SECONDS));
    const connection = await this.#connecting;
    return this.#wire = connection && new Wire(connection);
  }

  #limit(seconds: number, expiry: Problem | undefined): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.#expiry = expiry, this.#kill.abort()), delayOf(seconds));
  }

  async #death(): Promise<Death> {
    if (!this.#expiry) this.#limit(EXIT_SECONDS, undefined);
    const exit = await this.#exit.finally(() => clearTimeout(this.#timer));
    const cause = this.#expiry ? "timeout" : KILLED.includes(exit.code) ? "killed" : "exit";
    if (!this.#wire && cause !== "killed") {
      if (exit.code === NOT_FOUND) throw missingDeno();
      const hint = this.takeOutput().trim() || outputOf(exit);
      throw new ParityError(`Cannot start a worker: ${this.#expiry?.message ?? `exit code ${exit.code}`}`, { hint });
    }
    const error = this.#expiry ?? { name: "WorkerError", message: `The worker exited with code ${exit.code}` };
    return { type: "death", error, cause, isUnheard: this.#wire?.isUnheard ?? true };
  }
}
