import { AsyncLocalStorage } from "node:async_hooks";
import process from "node:process";
import type { Stray } from "./protocol.ts";

// Taken at once, since a test may replace them with fakes.
export const { setTimeout, clearTimeout } = globalThis;
const { setImmediate, MessageChannel } = globalThis;
export const now = performance.now.bind(performance);

const TIMERS = { setTimeout, setInterval, setImmediate };

type Origin = Stray["origin"];

/** Knows whose code is running, so that an uncaught error costs the case that caused it and no other. */
export class Activity implements Disposable {
  readonly #origins = new AsyncLocalStorage<Origin>();
  readonly #onStray: (thrown: unknown, origin: Origin) => void;
  readonly #ownImmediate: unknown;
  #last: Origin = { file: "" };
  #thrower: Origin | undefined;
  #onUncaught: ((thrown: unknown) => void) | undefined;
  #onIdle: (() => void) | undefined;

  constructor(onStray: (thrown: unknown, origin: Origin) => void) {
    this.#onStray = onStray;
    process.on("uncaughtException", this.#exception).on("unhandledRejection", this.#rejection);
    for (const [name, timer] of Object.entries(TIMERS)) Reflect.set(globalThis, name, this.#traced(timer));
    this.#ownImmediate = globalThis.setImmediate;
    addEventListener("beforeunload", this.#idle);
  }

  /** Does work, and passes on the uncaught errors that it causes until the event loop has turned once more. */
  async watch<T>(origin: Origin, onUncaught: (thrown: unknown) => void, work: () => Promise<T>): Promise<T> {
    this.#last = origin;
    this.#onUncaught = onUncaught;
    try {
      return await this.#origins.run(origin, work);
    } finally {
      await new Promise<void>((resolve) => this.#onNextTurn(resolve));
      this.#onUncaught = undefined;
    }
  }

  /** Calls back if nothing is left that could ever wake the process. It replaces the earlier callback. */
  whenIdle(callback: (() => void) | undefined): void {
    this.#onIdle = callback;
  }

  [Symbol.dispose](): void {
    process.off("uncaughtException", this.#exception).off("unhandledRejection", this.#rejection);
    Object.assign(globalThis, TIMERS);
    removeEventListener("beforeunload", this.#idle);
  }

  /** The fake timers of node:test reach even the functions that were taken beforehand. */
  #onNextTurn(callback: () => void): void {
    if (globalThis.setImmediate === this.#ownImmediate) return void setImmediate(callback);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (port1.close(), callback());
    port2.postMessage(null);
  }

  /** An exception, unlike a rejection, has lost its async context by the time that it is reported. */
  #traced<Timer extends (...args: never[]) => unknown>(timer: Timer): Timer {
    const apply = (target: Timer, self: unknown, [callback, ...rest]: unknown[]): unknown => {
      const origin = this.#origins.getStore();
      const noting = (...call: Parameters<typeof Reflect.apply>): unknown => {
        try {
          return Reflect.apply(...call);
        } catch (thrown) {
          this.#thrower = origin;
          throw thrown;
        }
      };
      const traced = typeof callback === "function" ? new Proxy(callback, { apply: noting }) : callback;
      return Reflect.apply(target, self, [traced, ...rest]);
    };
    return new Proxy(timer, { apply });
  }

  readonly #exception = (thrown: unknown): void => {
    this.#blame(thrown, this.#thrower);
    this.#thrower = undefined;
  };

  readonly #rejection = (thrown: unknown): void => this.#blame(thrown, this.#origins.getStore());

  #blame(thrown: unknown, origin = this.#last): void {
    if (origin === this.#last && this.#onUncaught) this.#onUncaught(thrown);
    else this.#onStray(thrown, origin);
  }

  readonly #idle = (event: Event): void => {
    if (!this.#onIdle) return;
    event.preventDefault();
    this.#onNextTurn(this.#onIdle);
    this.#onIdle = undefined;
  };
}
