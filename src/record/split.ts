import { ParityError } from "../system/errors.ts";
import { isFile } from "../system/files.ts";
import { isMapping, readJsonObject } from "../system/json.ts";

const TIMINGS_HINT = 'Write the file with "parity history --format=json", and give every shard the same one.';

/**
 * Deals sorted tests out to shards: the longest first, each to the shard with the least work. It reads nothing that
 * one machine may have and another lack. Without timings, all count as equally long.
 */
export function splitTests(tests: readonly string[], count: number, timings?: string): string[][] {
  const known = timings === undefined ? new Map<string, number>() : readTimings(timings);
  const timed = tests.flatMap((test) => known.get(test) ?? []);
  const usual = timed.length > 0 ? timed.reduce((sum, ms) => sum + ms) / timed.length : 1;
  const durationOf = (test: string): number => Math.max(known.get(test) ?? usual, 1);
  const shards = Array.from({ length: count }, () => ({ tests: [] as string[], total: 0 }));
  for (const test of tests.toSorted((left, right) => durationOf(right) - durationOf(left))) {
    const lightest = shards.reduce((least, shard) => shard.total < least.total ? shard : least);
    lightest.tests.push(test);
    lightest.total += durationOf(test);
  }
  return shards.map(({ tests }) => tests);
}

function readTimings(path: string): Map<string, number> {
  if (!isFile(path)) {
    throw new ParityError(`Cannot read the timings: there is no file at ${path}`, { hint: TIMINGS_HINT });
  }
  const { tests } = readJsonObject(path, TIMINGS_HINT);
  const isTiming = (entry: unknown): boolean =>
    isMapping(entry) && typeof entry.test === "string" && Number.isFinite(entry.meanMs);
  if (!Array.isArray(tests) || !tests.every(isTiming)) {
    throw new ParityError(`Cannot read ${path}: it needs "tests", each with a "test" and a "meanMs"`, {
      hint: TIMINGS_HINT,
    });
  }
  return new Map(tests.map(({ test, meanMs }) => [test, meanMs]));
}
