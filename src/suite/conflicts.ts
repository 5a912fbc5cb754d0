import { ParityError } from "../system/errors.ts";
import type { Case } from "./api_types.ts";
import type { Discovery } from "./discovery.ts";
import type { Pool } from "./pool.ts";

/** Every pair of values is compared. With more, all the cases of a resource run one at a time. */
const MAX_VALUES = 500;

/** The cases' resources, in the manifest's terms. */
export interface Conflicts {
  holdingsOf(test: Case): string[];
  readonly pairs: readonly (readonly [string, string])[];
}

/** Has a worker compare the values of each resource. One without a conflict function is held item by item. */
export async function findConflicts(
  pool: Pool,
  tests: readonly Case[],
  resolvers: Discovery["resolvers"],
  onWarning?: (message: string) => void,
): Promise<Conflicts> {
  const holders = new Map<string, (value: unknown) => string[]>();
  const pairs: (readonly [string, string])[][] = [];
  const uses = tests.flatMap(({ resources }) => Object.entries(resources));
  for (const [name, group] of Map.groupBy(uses, ([name]) => name)) {
    const holdingOf = (value: unknown): string => JSON.stringify([name, value]);
    const values = [...new Map(group.map(([, value]) => [holdingOf(value), value])).values()];
    const files = resolvers.filter((resolver) => resolver.name === name).map(({ file }) => file);
    const holder = (value: unknown): string[] => {
      if (files.length === 0) return [value].flat().map(holdingOf);
      return [values.length > MAX_VALUES ? name : holdingOf(value)];
    };
    holders.set(name, holder);
    if (files.length > 0 && values.length <= MAX_VALUES) {
      const holdings = values.map(holdingOf);
      for (const file of files) {
        const indexes = await compare(pool, file, name, values);
        pairs.push(indexes.map(([one, other]) => [holdings[one]!, holdings[other]!]));
      }
      continue;
    }
    if (files.length > 0) onWarning?.(`Resource "${name}" has over ${MAX_VALUES} values, so its cases run in turn.`);
    pairs.push([...new Set(values.flatMap(holder))].map((holding) => [holding, holding]));
  }
  return {
    holdingsOf: ({ resources }) =>
      Object.entries(resources).flatMap(([name, value]) => holders.get(name)?.(value) ?? []),
    pairs: pairs.flat(),
  };
}

async function compare(pool: Pool, file: string, name: string, values: unknown[]): Promise<[number, number][]> {
  const { answer, error } = await pool.ask(1, { file }, { type: "compare", name, values });
  if (!error) return answer;
  throw new ParityError(`The conflictsWith of resource "${name}" in ${file} failed: ${error.message}`, {
    hint: error.stack,
  });
}
