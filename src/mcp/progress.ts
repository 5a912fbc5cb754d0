import { counted } from "../output/wording.ts";
import type { TestEvent } from "../record/options.ts";
import type { VetEvent } from "../vet/options.ts";

const MIN_GAP_MS = 250;
/** Clients give up on a call that stays silent, often after a minute, and one test can take longer. */
const HEARTBEAT_MS = 10_000;

export type Notify = (step: { readonly progress: number; readonly message: string }) => void;

/** Tells a client how a long call is going. `progress` counts the reports, because it must rise and no total is known. */
export class Progress implements Disposable {
  readonly #notify: Notify;
  readonly #heartbeat: ReturnType<typeof setInterval>;
  #message = "Working";
  #count = 0;
  #sentAt = -Infinity;
  #planned = 0;
  #ended = 0;
  #mutants = 0;

  constructor(notify: Notify, heartbeatMs = HEARTBEAT_MS) {
    this.#notify = notify;
    this.#heartbeat = setInterval(() => this.#send(), heartbeatMs);
  }

  readonly onTestEvent = (event: TestEvent): void => {
    if (event.type === "notice") return this.#report(event.message);
    if (event.type === "plan") this.#planned += event.tests.length;
    else if (event.type === "result") this.#ended++;
    this.#report(`Ran ${this.#ended} of ${counted(this.#planned, "test")}`);
  };

  readonly onVetEvent = (event: VetEvent): void => {
    if (event.type === "notice") this.#report(event.message);
    else if (event.type === "plan") this.#report(`Vetting ${counted(event.tests.length, "test")}`);
    else if (event.type === "step") this.#report(`${event.test}: ${event.step}`);
    else if (event.type === "mutant") this.#report(`${event.test}: ${counted(++this.#mutants, "mutant")} in all`);
  };

  [Symbol.dispose](): void {
    clearInterval(this.#heartbeat);
  }

  #report(message: string): void {
    this.#message = message;
    if (performance.now() - this.#sentAt >= MIN_GAP_MS) this.#send();
  }

  #send(): void {
    this.#sentAt = performance.now();
    this.#notify({ progress: ++this.#count, message: this.#message });
  }
}
