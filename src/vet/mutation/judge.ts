import { FORCED_MESSAGE, type Method, type Trial } from "../../runners/warm/method.ts";
import type { MutantStatus } from "../results.ts";
import type { KnownMutant } from "./catalog.ts";

/** How many failures may wait for a run without a mutant to vouch for them. */
const WINDOW = 12;
const SLACK_SECONDS = 5;
const SLOWDOWN = 3;
/** How frameworks say that a case reached their own limit of time. */
const CASE_TIMEOUT =
  /(Test|Hook) timed out in \d+ms|Exceeded timeout of \d+ ?ms|Timeout of \d+ms exceeded|Failed: Timeout [>(]|[Tt]est timed out after \d|(test was|Execution) aborted after \d/;

/** How a test took the forced failure of a source. */
interface Proof {
  /** Whether its output shows the message. */
  readonly isShown: boolean;
  /** Whether it failed before any case, so that a failed case means that the source has loaded. */
  readonly precedesCases: boolean;
}

export interface JudgeOptions {
  /** Gives the method in a clean state, or `undefined` if it cannot serve the test. Called again after trouble. */
  open(): Promise<Method | undefined>;
  /** The limit for a run without a mutant. */
  readonly timeoutSeconds: number;
  /** Whether no more mutants are needed. */
  isDone(): boolean;
  onOutcome(mutant: KnownMutant, status: MutantStatus): void;
}

/**
 * Tries mutants by one method. A failure counts only if it comes twice in a row, and if the test passes without a
 * mutant before and after it. Mutants that it cannot vouch for get no outcome.
 */
export class Judge implements AsyncDisposable {
  /** The sources in which a forced failure did not fail the test. */
  readonly unproven = new Set<string>();
  readonly #options: JudgeOptions;
  readonly #proofs = new Map<string, Proof>();
  #method: Method | undefined;
  #seconds = 0;
  #unmutatedMs = 0;
  /** How much longer a changed source takes than the one that caches know, as where it is compiled or type-checked. */
  #rebuildFactor = 1;
  #hasKilled = false;
  /** The late mutants that get one more try. */
  readonly #repeated = new Set<KnownMutant>();

  constructor(options: JudgeOptions) {
    this.#options = options;
  }

  async judge(mutants: readonly KnownMutant[]): Promise<void> {
    const { isDone, onOutcome } = this.#options;
    if (!await this.#reset()) return;
    for (const source of new Set(mutants.map(({ source }) => source))) await this.#prove(source);
    const waiting = mutants.filter(({ source }) => this.#proofs.has(source)).reverse();
    // A forced failure may leave things behind, as any mutant may.
    if (waiting.length === 0 || !(await this.#passes() || await this.#reset())) return;

    for (let window = WINDOW; waiting.length > 0 && !isDone();) {
      const seconds = this.#seconds;
      const held = await this.#trySome(waiting, window);
      const isClean = held.every(([, status]) => status === "survived") && window > 1 || await this.#passes();
      if (!isClean && held.length > 1) {
        // One of them left something behind, which may be all that failed the others.
        waiting.push(...held.splice(0).map(([mutant]) => mutant).reverse());
        window = 1;
      }
      if (!isClean && !await this.#reset()) return;
      for (const [mutant, status] of held) {
        this.#hasKilled ||= status === "killed";
        // Until there is a kill, the verdict may hang on this mutant.
        const isDoubtful = status === "late" && (this.#seconds > 1.25 * seconds || !this.#hasKilled);
        if (isDoubtful && !this.#repeated.has(mutant)) {
          this.#repeated.add(mutant);
          waiting.unshift(mutant);
        } else onOutcome(mutant, status === "late" ? "timedOut" : status);
      }
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#method?.[Symbol.asyncDispose]();
    this.#method = undefined;
  }

  async #trySome(waiting: KnownMutant[], window: number): Promise<[KnownMutant, MutantStatus | "late"][]> {
    const held: [KnownMutant, MutantStatus | "late"][] = [];
    for (let mutant; held.length < window && (mutant = waiting.pop());) {
      const status = await this.#try(mutant);
      held.push([mutant, status]);
      // Only a run right afterwards shows how busy the machine was.
      if (status === "late") break;
    }
    return held;
  }

  async #try(mutant: KnownMutant): Promise<MutantStatus | "late"> {
    let trial = await this.#run(mutant);
    if (trial.status === "fail" || trial.status === "broken") trial = await this.#run(mutant);
    if (trial.status === "pass") return "survived";
    if (trial.status === "late") return "late";
    if (trial.status === "endless" || CASE_TIMEOUT.test(trial.output)) return "timedOut";
    return trial.status === "fail" && await this.#loads(mutant) ? "killed" : "invalid";
  }

  /** A source that reaches the forced failure at its end has compiled and loaded. */
  async #loads(mutant: KnownMutant): Promise<boolean> {
    const { source, body } = mutant;
    const { isShown, precedesCases } = this.#proofs.get(source)!;
    const { seesCases } = this.#method!;
    // Even a function may run as its source loads, and a case may be what loads that.
    if (body && seesCases && precedesCases) return true;
    if (isShown) return (await this.#run(mutant, true)).output.includes(FORCED_MESSAGE);
    // Nothing tells the two apart, so a mutant that is likely not to load is not counted.
    return !source.endsWith(".go") && (seesCases || Boolean(body));
  }

  async #prove(source: string): Promise<void> {
    const fault = { source, mutant: undefined, isForced: true };
    const seconds = SLOWDOWN ** 2 * this.#seconds;
    const atEnd = await this.#method!.run(fault, seconds);
    // A script may exit before its last line.
    const { status, durationMs } = atEnd.status === "pass"
      ? await this.#method!.run({ ...fault, isEmptied: true }, seconds)
      : atEnd;
    if (status !== "late") this.#rebuildFactor = Math.max(this.#rebuildFactor, durationMs / this.#unmutatedMs);
    const isShown = atEnd.output.includes(FORCED_MESSAGE);
    if (status === "pass") this.unproven.add(source);
    else this.#proofs.set(source, { isShown, precedesCases: status === "broken" });
  }

  #run(mutant: KnownMutant, isForced = false): Promise<Trial> {
    const seconds = this.#seconds * (this.#repeated.has(mutant) ? SLOWDOWN : 1);
    return this.#method!.run({ source: mutant.source, mutant, isForced }, seconds);
  }

  /** Runs the test without a mutant, and sets the limit for mutants by how long that takes now. */
  async #passes(): Promise<boolean> {
    const { status, durationMs } = await this.#method!.run(undefined, this.#options.timeoutSeconds);
    if (status !== "pass") return false;
    this.#unmutatedMs = Math.max(durationMs, 1);
    this.#seconds = SLACK_SECONDS + SLOWDOWN * this.#rebuildFactor * durationMs / 1000;
    return true;
  }

  async #reset(): Promise<boolean> {
    await this[Symbol.asyncDispose]();
    this.#method = await this.#options.open();
    return this.#method !== undefined && await this.#passes();
  }
}
