import type { Trial } from "./method.ts";
import type { Answer, Probe } from "./session.ts";

/** Runs the given cases, or all of them. */
type Run = (cases: readonly number[] | undefined) => Promise<Trial>;

/** Finds a failure sooner, by trying first the cases that reach a fault. */
export class Shortcut {
  readonly #probe: Probe;
  readonly #overheadMs: number;
  readonly #unmutated: Run;
  readonly #passesAlone = new Map<string, boolean>();

  constructor({ probe = { caseMs: [], reach: {} }, durationMs }: Trial & Answer, unmutated: Run) {
    this.#probe = probe;
    this.#overheadMs = durationMs - sum(probe.caseMs);
    this.#unmutated = unmutated;
  }

  /** The cases to try first for a fault in these places, if that saves time and they pass without the others. */
  async casesFor(places: readonly string[]): Promise<number[] | undefined> {
    const { reach, caseMs } = this.#probe;
    const cases = [...new Set(places.flatMap((place) => reach[place] ?? []))].sort((left, right) => left - right);
    if (cases.length === 0 || cases[0]! < 0) return undefined;

    // A whole run stops at its first failure too, so only what comes before that can be saved.
    const saving = sum(caseMs.slice(0, cases[0]));
    if (saving < this.#overheadMs + sum(cases.map((index) => caseMs[index]!)) / 2) return undefined;
    const key = cases.join();
    if (!this.#passesAlone.has(key)) this.#passesAlone.set(key, (await this.#unmutated(cases)).status === "pass");
    return this.#passesAlone.get(key) ? cases : undefined;
  }
}

/** A case that never reaches a fault may still see what it left behind, so only a whole run can pass. */
export async function runNarrowed(cases: readonly number[] | undefined, run: Run): Promise<Trial> {
  const trial = await run(cases);
  return cases && trial.status === "pass" ? await run(undefined) : trial;
}

function sum(times: readonly number[]): number {
  return times.reduce((total, time) => total + time, 0);
}
