import type { Problem } from "../execution/reporters/reporter.ts";
import { comparePaths } from "../system/paths.ts";
import type { Case } from "./api_types.ts";
import { distinguisher, hashBodies } from "./fingerprint.ts";
import type { Pool } from "./pool.ts";
import type { Loaded } from "./worker/protocol.ts";

/** A case, and how a worker gets at it. */
export interface Found {
  readonly test: Case;
  /** Its place among the cases of its file. */
  readonly index: number;
  /** The test file to load, which is its own unless that one is only imported. */
  readonly entry: string;
  /** The worker that has loaded it already. */
  readonly home: number;
}

/** A file that could not be loaded. */
export interface BrokenFile {
  /** Its project path. */
  readonly file: string;
  /** What went wrong. */
  readonly error: Problem;
  /** What it printed. */
  readonly output: string;
}

export interface Discovery {
  /** In the order of files and calls. */
  readonly cases: readonly Found[];
  readonly broken: readonly BrokenFile[];
  /** The files that bring hooks for the whole run. */
  readonly shared: readonly string[];
  /** Each distinct conflict function, with a file that registers it. */
  readonly resolvers: readonly { readonly name: string; readonly file: string }[];
}

interface LoadedFile extends Loaded {
  readonly file: string;
  readonly home: number;
  readonly hashes: Promise<string[]>;
}

/** Has the workers load the files, each as many as it gets to. */
export async function discoverCases(pool: Pool, files: readonly string[], workers: number): Promise<Discovery> {
  const loaded: LoadedFile[] = [];
  const broken: BrokenFile[] = [];
  const waiting = files.values();
  const work = async (home: number): Promise<void> => {
    for (const file of waiting) {
      const { answer, error, output } = await pool.load(home, file);
      if (error) broken.push({ file, error, output });
      else loaded.push({ ...answer, file, home, hashes: hashLater(answer) });
    }
  };
  const ends = await Promise.allSettled(files.slice(0, workers).map((_, index) => work(index + 1)));
  for (const end of ends) if (end.status === "rejected") throw end.reason;

  for (const list of [loaded, broken]) list.sort((left, right) => comparePaths(left.file, right.file));
  const resolvers = loaded.flatMap(({ file, resolvers }) => resolvers.map((resolver) => ({ ...resolver, file })));
  return {
    cases: await casesOf(loaded),
    broken,
    shared: loaded.filter(({ hasSharedHooks }) => hasSharedHooks).map(({ file }) => file),
    resolvers: [...new Map(resolvers.map((each) => [JSON.stringify([each.name, each.source]), each])).values()],
  };
}

/** Waits until the worker has its next file, so that the two work side by side. */
function hashLater({ cases }: Loaded): Promise<string[]> {
  return new Promise((resolve) => setImmediate(resolve)).then(() => hashBodies(cases.map(({ source }) => source)));
}

async function casesOf(loaded: readonly LoadedFile[]): Promise<Found[]> {
  const sightings = new Map<string, Omit<Found, "test"> & Loaded["cases"][number] & { hash: string }>();
  for (const { file: entry, home, cases, hashes } of loaded) {
    for (const [place, hash] of (await hashes).entries()) {
      const { index, declaration: { file } } = cases[place]!;
      // A module that several files import is seen once in each worker.
      const key = `${index} ${file}`;
      if (file === entry || !sightings.has(key)) sightings.set(key, { ...cases[place]!, entry, home, hash });
    }
  }
  const distinguish = distinguisher();
  return [...sightings.values()]
    .sort((left, right) => comparePaths(left.declaration.file, right.declaration.file) || left.index - right.index)
    .map(({ declaration, hash, index, entry, home }) => {
      return { test: { fingerprint: distinguish(hash), ...declaration }, index, entry, home };
    });
}
