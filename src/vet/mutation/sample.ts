import { changeOf, type Changes } from "../../system/git.ts";
import { slugOf } from "../../system/hashes.ts";
import type { VetOptions } from "../options.ts";
import type { KnownMutant } from "./catalog.ts";

const DEFAULT_BUDGET = 20;
const DEFAULT_RESERVE = 80;

export interface Sample {
  readonly chosen: readonly KnownMutant[];
  /** Tried in order until one is killed, if none of the chosen was: bad luck should not reject a good test. */
  readonly reserve: readonly KnownMutant[];
}

/** Draws changed lines first, and from each function in turn. A larger budget gives a superset. */
export function sampleOf(
  available: readonly KnownMutant[],
  { mutants, seed = 1 }: Pick<VetOptions, "mutants" | "seed">,
  changes?: Changes,
): Sample {
  if (mutants === "all") return { chosen: available, reserve: [] };
  if (typeof mutants === "object") {
    const wanted = new Set(mutants);
    return { chosen: available.filter(({ id }) => wanted.has(id)), reserve: [] };
  }
  const turns = new Map<string, number>();
  const order = available.map((mutant) => ({ mutant, lot: slugOf(`${seed} ${mutant.id}`) }))
    .sort((left, right) => left.lot < right.lot ? -1 : 1)
    .map(({ mutant }) => {
      const { source, line, body } = mutant;
      const isChanged = changes && changeOf(changes, source)?.some(([first, last]) => first <= line && line <= last);
      const group = `${source} ${body} ${isChanged}`;
      turns.set(group, (turns.get(group) ?? 0) + 1);
      return { mutant, rank: turns.get(group)! + (isChanged ? 0 : available.length) };
    })
    .sort((left, right) => left.rank - right.rank).map(({ mutant }) => mutant);
  const budget = mutants ?? DEFAULT_BUDGET;
  return { chosen: order.slice(0, budget), reserve: mutants ? [] : order.slice(budget, budget + DEFAULT_RESERVE) };
}
