import { isFailure, type Outcome, type TestResult } from "../execution/results.ts";
import type { Tone } from "../output/style.ts";
import { counted, formatCount, formatDuration } from "../output/wording.ts";
import type { TestEvent } from "../record/options.ts";
import type { Printer } from "./printer.ts";

const REDRAW_MS = 100;
const OUTCOMES: Readonly<Record<Outcome, { word: string; tone: Tone | undefined }>> = {
  pass: { word: "passed", tone: undefined },
  fail: { word: "failed", tone: "bad" },
  error: { word: "errored", tone: "bad" },
  skip: { word: "skipped", tone: "quiet" },
};

/** Shows a run: one live line on a terminal, a line for each test elsewhere, and a closing summary. */
export class Progress {
  readonly #printer: Printer;
  readonly #running = new Set<string>();
  readonly #results: TestResult[] = [];
  readonly #since = performance.now();
  #firstStart: number | undefined;
  #lastResult = 0;
  #total = 0;
  #tolerated = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(printer: Printer) {
    this.#printer = printer;
  }

  readonly onEvent = (event: TestEvent): void => {
    if (event.type === "notice") this.#printer.message(undefined, event.message);
    else if (event.type === "plan") this.#begin(event.tests.length);
    else if (event.type === "result") this.#show(event.result, event.isQuarantined);
    else if (event.type === "retry") {
      this.#printer.message(
        "caution",
        `Retrying [${event.result.test}] after its ${event.result.outcome === "fail" ? "failure" : "error"}.`,
      );
    } else if (event.type === "end") this.#end();
    else {
      this.#firstStart ??= performance.now();
      this.#running.add(event.test);
    }
  };

  #begin(total: number): void {
    this.#total += total;
    if (!this.#printer.isLive || this.#timer !== undefined) return;
    this.#redraw();
    this.#timer = setInterval(() => this.#redraw(), REDRAW_MS);
  }

  #redraw(): void {
    const done = this.#results.length;
    const pace = (this.#lastResult - (this.#firstStart ?? this.#since)) / done;
    const left = pace * (this.#total - done) - (performance.now() - this.#lastResult);
    const estimate = done > 0 && left >= 1000 ? `, about ${formatDuration(left).replace(/\.\d/, "")} left` : "";
    const [oldest = ""] = this.#running;
    this.#printer.status(`${done}/${this.#total} done, ${this.#running.size} running${estimate}  ${oldest}`);
  }

  #show(result: TestResult, isQuarantined: boolean): void {
    const { test, outcome, durationMs, cases, output, timedOutAfter, flaky, attempts } = result;
    this.#running.delete(test);
    this.#results.push(result);
    this.#lastResult = performance.now();
    if (!this.#printer.isLive) {
      const size = cases.length > 0 ? [counted(cases.length, "case")] : outcome === "skip" ? ["no case ran"] : [];
      const facts = [...size, formatDuration(durationMs)];
      const position = `[${this.#results.length}/${this.#total}]`;
      this.#printer.message(OUTCOMES[outcome].tone, `${position} ${outcome} ${test} (${facts.join(", ")})`);
    }
    if (flaky) this.#printer.message("caution", `Flaky: [${test}] passed on attempt ${attempts}.`);
    if (isQuarantined && isFailure(result)) {
      this.#tolerated++;
      this.#printer.error(`Quarantined test [${test}] failed, which fails nothing.`, output);
    } else if (timedOutAfter) {
      this.#printer.error(`Timed out running test [${test}] after ${timedOutAfter} seconds.`, output);
    } else if (isFailure(result)) this.#printer.error(`Failed running test [${test}]`, output);
  }

  #end(): void {
    clearInterval(this.#timer);
    if (this.#printer.isLive) this.#printer.status("");
    if (this.#total === 0) return;
    const results = this.#results;
    const tallies = Object.entries(OUTCOMES)
      .map(([outcome, { word }]) => ({ word, count: results.filter((result) => result.outcome === outcome).length }))
      .concat({ word: "flaky", count: results.filter(({ flaky }) => flaky).length })
      .concat({ word: "quarantined", count: this.#tolerated })
      .concat({ word: "not finished", count: this.#total - results.length })
      .flatMap(({ word, count }) => count > 0 ? [`${formatCount(count)} ${word}`] : []);
    const cases = results.reduce((sum, { cases }) => sum + cases.length, 0);
    const size = counted(this.#total, "test") + (cases > 0 ? ` (${counted(cases, "case")})` : "");
    const isGreen = results.length === this.#total && results.filter(isFailure).length === this.#tolerated;
    const elapsed = formatDuration(performance.now() - this.#since);
    this.#printer.message(isGreen ? "good" : "bad", `${size} in ${elapsed}: ${tallies.join(", ")}`);
  }
}
