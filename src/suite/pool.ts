import type { Permissions } from "../config/config.ts";
import { asWorker } from "../execution/dispatch.ts";
import type { Problem } from "../execution/reporters/reporter.ts";
import type { Loaded, Reply, Requests, Stray } from "./worker/protocol.ts";
import { type Death, WorkerProcess } from "./worker_process.ts";
import type { WorkerPlace } from "./worker_program.ts";

/** How often a worker that is killed from outside, before it has begun a case, is started again. */
const MAX_STARTS = 5;
/** Deno resolves all that a worker could load as it starts, so a replacement is given few files, and then more. */
const FIRST_REACH = 8;

/** An answer or what went wrong, with what was printed meanwhile. */
export type Response<Answer> =
  & { readonly output: string }
  & ({ readonly answer: Answer; readonly error?: never } | { readonly answer?: never; readonly error: Problem });

interface Seat {
  readonly process: WorkerProcess;
  readonly files: ReadonlySet<string>;
  readonly profile: string;
  readonly loaded: Map<string, Loaded>;
  isPrepared: boolean;
  isSpent: boolean;
}

/** What a worker must have in order to answer. */
export interface Needs {
  readonly file: string;
  readonly permissions?: Permissions | undefined;
  /** The files that bring hooks for the whole run. */
  readonly shared?: readonly string[];
}

/** The workers of a run, by id. Each starts when it is first needed, and is replaced when it is dead or unfit. */
export class Pool implements AsyncDisposable {
  readonly #place: WorkerPlace;
  readonly #files: readonly string[];
  readonly #onStray: (stray: Stray, worker: number) => void;
  readonly #seats = new Map<number, Seat>();
  /** Set once the `beforeWorker` hooks have timed out, which each further case would wait for again. */
  #hang: Problem | undefined;

  /** `files` are in the order in which they will be needed. */
  constructor(place: WorkerPlace, files: readonly string[], onStray: (stray: Stray, worker: number) => void) {
    this.#place = place;
    this.#files = files;
    this.#onStray = onStray;
  }

  load(worker: number, file: string): Promise<Response<Loaded>> {
    return this.#withSeat(
      worker,
      { file },
      (seat) => Promise.resolve({ type: "answer", answer: seat.loaded.get(file)! }),
    );
  }

  /** A request that has reached a worker is never repeated. */
  ask<Type extends "run" | "compare">(
    worker: number,
    needs: Needs,
    request: { readonly type: Type } & Requests[Type][0],
    seconds = this.#place.timeoutSeconds,
  ): Promise<Response<Requests[Type][1]>> {
    return this.#withSeat(worker, needs, ({ process }) => (process.takeOutput(), process.ask<Type>(request, seconds)));
  }

  /** Ends a worker's process, and waits until it is gone. */
  async retire(worker: number): Promise<void> {
    const seat = this.#seats.get(worker);
    if (!seat || seat.isSpent) return;
    seat.isSpent = true;
    await seat.process[Symbol.asyncDispose]();
  }

  /** Waits a moment for errors that the last cases left behind. */
  async drain(): Promise<void> {
    const live = this.#seats.values().filter(({ isSpent }) => !isSpent);
    await Promise.all(live.map(({ process }) => process.ask({ type: "drain" }, 1)));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.#seats.keys().map((worker) => this.retire(worker)));
  }

  async #withSeat<Answer>(
    worker: number,
    needs: Needs,
    work: (seat: Seat) => Promise<Reply<Answer> | Death>,
  ): Promise<Response<Answer>> {
    if (this.#hang) return { error: this.#hang, output: "" };
    for (let starts = 1;; starts++) {
      const seat = await this.#seat(worker, needs);
      const isUsed = seat.loaded.size > 0;
      const setback = await this.#ready(seat, needs);
      const reply = setback ?? await work(seat);
      this.#place.signal.throwIfAborted();
      const output = seat.process.takeOutput();
      if (reply.type === "answer") return { answer: reply.answer, output };
      if (reply.type !== "problem") await this.retire(worker);
      if (reply.type === "tainted") continue;
      // What an earlier file left running may be what ended the process.
      const isInnocent = reply.type === "death" && (setback !== undefined || reply.isUnheard) &&
        (reply.cause === "killed" || (isUsed && reply.cause === "exit"));
      if (!isInnocent || starts >= MAX_STARTS) return { error: reply.error, output };
    }
  }

  /** Gives what kept the worker from getting ready, if anything did. */
  async #ready(seat: Seat, { file, shared = [] }: Needs): Promise<Reply<never> | Death | undefined> {
    const { timeoutSeconds } = this.#place;
    if (shared.length > 0 && !seat.isPrepared) {
      const reply = await seat.process.ask({ type: "prepare", files: shared }, timeoutSeconds);
      if (reply.type === "death" && reply.cause === "timeout") {
        this.#hang = { ...reply.error, message: `${reply.error.message} in a beforeWorker hook` };
        return { ...reply, error: this.#hang };
      }
      if (reply.type !== "answer") return reply;
      seat.isPrepared = true;
    }
    if (seat.loaded.has(file)) return undefined;
    const reply = await seat.process.ask({ type: "load", file }, timeoutSeconds);
    return reply.type === "answer" ? void seat.loaded.set(file, reply.answer) : reply;
  }

  async #seat(worker: number, { file, permissions, shared = [] }: Needs): Promise<Seat> {
    const old = this.#seats.get(worker);
    const profile = JSON.stringify(permissions ?? null);
    const isSound = old && !old.isSpent && !old.process.isGone && old.profile === profile;
    if (isSound && old.files.has(file) && (old.isPrepared || shared.every((each) => old.files.has(each)))) return old;

    await this.retire(worker);
    this.#place.signal.throwIfAborted();
    const start = old ? this.#files.indexOf(file) : 0;
    const reach = !old ? Infinity : isSound ? 4 * old.files.size : FIRST_REACH;
    const files = new Set([
      ...shared,
      ...[...this.#files.slice(start), ...this.#files.slice(0, start)].slice(0, reach),
    ]);
    const order = { workerId: this.#place.workerId ?? worker, files: [...files], permissions };
    const process = asWorker(
      order.workerId,
      () => new WorkerProcess(this.#place, order, (stray) => this.#onStray(stray, worker)),
    );
    const seat = { process, files, profile, loaded: new Map(), isPrepared: false, isSpent: false };
    this.#seats.set(worker, seat);
    return seat;
  }
}
