import type { Trial } from "./method.ts";
import type { Answer, Probe } from "./session.ts";

/** Most mutants are killed, so a narrow run saves time about this many times as often as it wastes it. */
const ODDS = 3;

/** Runs the given cases, or all of them. */
type Run = (cases: readonly number[] | undefined) => Promise<Trial & Answer>;

/**
 * Finds a failure sooner. A mutant's first run takes the cases that reach it. The run that confirms a failure takes the
 * failed case alone if that passes alone without a mutant, and else all cases.
 */
export class Shortcut {
  readonly #probe: Probe;
  readonly #overheadMs: number;
  readonly #unmutated: Run;
  readonly #passesAlone = new Map<string, boolean>();
  #latest: { readonly mutant: object; readonly failedCase: number | undefined } | undefined;

  constructor({ probe = { caseMs: [], reach: {} }, durationMs }: Trial & Answer, unmutated: Run) {
    this.#probe = probe;
    this.#overheadMs = durationMs - probe.caseMs.reduce((total, time) => total + time, 0);
    this.#unmutated = unmutated;
  }

  /** The cases to try first for a mutant in these places. */
  async casesFor(mutant: object, places: readonly string[]): Promise<number[] | undefined> {
    if (this.#latest?.mutant !== mutant) {
      return this.#ifQuicker([...new Set(places.flatMap((place) => this.#probe.reach[place] ?? []))]);
    }
    const cases = this.#ifQuicker([this.#latest.failedCase ?? -1]);
    return cases && await this.#passes(cases) ? cases : undefined;
  }

  /** A case that never reaches a mutant may still see what it left behind, so only a whole run can pass. */
  async run(mutant: object, cases: readonly number[] | undefined, run: Run): Promise<Trial> {
    let trial = await run(cases);
    // No second run follows a timeout, so the cases must be known to end without the others.
    const isOver = trial.status === "late" || trial.status === "endless";
    if (cases && (trial.status === "pass" || isOver && !await this.#passes(cases))) trial = await run(undefined);
    this.#latest = { mutant, failedCase: trial.failedCase };
    return trial;
  }

  #ifQuicker(cases: number[]): number[] | undefined {
    const { caseMs } = this.#probe;
    const [first = -1] = cases.sort((left, right) => left - right);
    // A whole run stops at its first failure too, so only what comes before that can be saved.
    const saving = caseMs.slice(0, Math.max(first, 0)).reduce((total, time) => total + time, 0);
    const cost = cases.reduce((total, index) => total + (caseMs[index] ?? 0), this.#overheadMs);
    return first > 0 && ODDS * saving > cost ? cases : undefined;
  }

  async #passes(cases: readonly number[]): Promise<boolean> {
    const key = cases.join();
    if (!this.#passesAlone.has(key)) this.#passesAlone.set(key, (await this.#unmutated(cases)).status === "pass");
    return this.#passesAlone.get(key)!;
  }
}
