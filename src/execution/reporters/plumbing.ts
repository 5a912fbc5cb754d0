import type { Outcome } from "../results.ts";
import type { EventOf, Problem, Reporter, Subject } from "./reporter.ts";

/** Reports nothing. */
export class NullReporter implements Reporter {}

/** Passes each event to several reporters, in turn. */
export class CompositeReporter<Test extends Subject = Subject> implements Reporter<Test> {
  readonly #reporters: readonly Reporter<Test>[];

  /** Takes the reporters in the order to call them. */
  constructor(...reporters: Reporter<Test>[]) {
    this.#reporters = reporters;
  }

  /** Passes the event on. */
  onRunStart(event: EventOf<"onRunStart">): void {
    for (const reporter of this.#reporters) reporter.onRunStart?.(event);
  }

  /** Passes the event on. */
  onTestComplete(event: EventOf<"onTestComplete", Test>): void {
    for (const reporter of this.#reporters) reporter.onTestComplete?.(event);
  }

  /** Passes the event on. */
  onRunFinish(event: EventOf<"onRunFinish", Test>): void {
    for (const reporter of this.#reporters) reporter.onRunFinish?.(event);
  }

  /** Passes the event on. */
  onParallelComplete(event: EventOf<"onParallelComplete", Test>): void {
    for (const reporter of this.#reporters) reporter.onParallelComplete?.(event);
  }
}

/** Keeps every event in memory, for tests of an integration. */
export class TestReporter implements Reporter {
  /** Each `onRunStart`. */
  readonly runStarts: EventOf<"onRunStart">[] = [];
  /** Each `onTestComplete`. */
  readonly testCompletes: { test: Subject; status: Outcome; error: Problem | undefined; workerId: number }[] = [];
  /** Each `onRunFinish`. */
  readonly runFinishes: EventOf<"onRunFinish">[] = [];
  /** Each `onParallelComplete`. */
  readonly parallelFinishes: EventOf<"onParallelComplete">[] = [];

  /** Keeps the event. */
  onRunStart(event: EventOf<"onRunStart">): void {
    this.runStarts.push(event);
  }

  /** Keeps the event. */
  onTestComplete({ result: { test, status, error }, workerId }: EventOf<"onTestComplete">): void {
    this.testCompletes.push({ test, status, error, workerId });
  }

  /** Keeps the event. */
  onRunFinish(event: EventOf<"onRunFinish">): void {
    this.runFinishes.push(event);
  }

  /** Keeps the event. */
  onParallelComplete(event: EventOf<"onParallelComplete">): void {
    this.parallelFinishes.push(event);
  }
}
