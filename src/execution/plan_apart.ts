import type { Batch, Planner } from "./batch.ts";

/** Gives each contended test a batch of its own, because the queue can keep only whole batches from overlapping. */
export async function planApart(
  tests: readonly string[],
  plan: Planner,
  workers: number,
  isContended: (test: string) => boolean,
): Promise<readonly Batch[]> {
  const apart = tests.filter(isContended);
  if (apart.length === 0) return await plan(tests, workers);

  const together = tests.filter((test) => !isContended(test));
  const batches = together.length > 0 ? [...await plan(together, workers)] : [];
  for (const test of apart) batches.push(...await plan([test], 1));
  const places = new Map(tests.map((test, place) => [test, place]));
  return batches.sort((left, right) => places.get(left.tests[0]!)! - places.get(right.tests[0]!)!);
}

/** For each test, those of its resources that another test wants too. */
export function contendedResources(
  tests: readonly string[],
  resourcesOf: (test: string) => readonly string[],
): Map<string, string[]> {
  const uses = tests.flatMap((test) => [...new Set(resourcesOf(test))].map((name) => ({ test, name })));
  const shared = [...Map.groupBy(uses, ({ name }) => name).values()].filter((group) => group.length > 1).flat();
  const byTest = Map.groupBy(shared, ({ test }) => test);
  return new Map([...byTest].map(([test, group]) => [test, group.map(({ name }) => name)]));
}
