import { dirname, join } from "node:path";
import type { Batch } from "../../execution/batch.ts";
import { runQueue } from "../../execution/queue.ts";
import { resourceFinder } from "../../record/resources.ts";
import type { Suite } from "../../record/suites.ts";
import type { Changes } from "../../system/git.ts";
import { isWithin } from "../../system/paths.ts";
import type { Examined } from "../examine.ts";
import type { Lab } from "../lab.ts";
import type { MutantResult, MutantStatus, Refusal } from "../results.ts";
import { describe, type KnownMutant, type SourceFile } from "./catalog.ts";
import { Lane } from "./lane.ts";
import { type Sample, sampleOf } from "./sample.ts";

/** Below this, a lane costs more to start than it saves. */
const MIN_SHARE = 4;
const COPY_HINT = "Vet mutates a copy of the project, so the test must load the source from beneath the folder that " +
  "it runs in. Look for an absolute path, an installed or built copy, or a handler that swallows every error.";

/** What the mutants showed of one test. */
export interface Mutation {
  readonly available: number;
  readonly tried: readonly MutantResult[];
  readonly isReused: boolean;
  readonly refusal: Refusal | undefined;
}

/** One test's mutants, while they are tried. */
interface Tally extends Sample {
  readonly examined: Examined;
  readonly available: readonly KnownMutant[];
  readonly files: ReadonlyMap<string, SourceFile>;
  readonly outcomes: Map<string, MutantResult>;
  readonly unproven: Set<string>;
  isReused: boolean;
}

/** Gives a result for each test, in their order. */
export async function mutate(lab: Lab, examined: readonly Examined[], changes?: Changes): Promise<Mutation[]> {
  const tallies: Tally[] = [];
  for (const one of examined) tallies.push(await tallyOf(lab, one, changes));
  for (const [suite, group] of Map.groupBy(tallies, ({ examined }) => examined.suite)) {
    await tryAll(lab, suite, group, suite.workers);
    // A test that stopped passing may only have suffered from another, beside it or before it.
    await tryAll(lab, suite, group, 1);
  }
  return tallies.map((tally) => {
    const { examined: { test, findings }, available, unproven: [unproven], isReused } = tally;
    const wanted = new Set(wantedOf(tally));
    const tried = available.filter((mutant) => wanted.has(mutant))
      .map((mutant) => tally.outcomes.get(mutant.id) ?? resultOf(tally, mutant, "unsure"));
    const cause = unproven === undefined
      ? findings.original && `it loads the original of ${findings.original}, and not the copy`
      : `it passes although the copy of ${unproven} is made to fail`;
    const refusal = cause ? { test, message: `Cannot vet ${test}: ${cause}`, hint: COPY_HINT } : undefined;
    return { available: available.length, tried, isReused, refusal };
  });
}

async function tallyOf(lab: Lab, examined: Examined, changes: Changes | undefined): Promise<Tally> {
  const { config: { root }, catalog, options } = lab;
  const { covered, stability, mutants } = examined.findings;
  // A link may lead to a file that the copy shares with the user.
  const inside = covered.filter(([source]) => isWithin(root, Deno.realPathSync(join(root, source))));
  const available = stability === "stable" ? await catalog.executedBy(new Map(inside), examined.owns) : [];
  const files = new Map<string, SourceFile>();
  for (const source of new Set(available.map(({ source }) => source))) files.set(source, await catalog.fileOf(source));
  const outcomes = new Map(mutants.map((mutant) => [mutant.id, mutant]));
  return {
    ...sampleOf(available, options, changes),
    examined,
    available,
    files,
    outcomes,
    unproven: new Set(),
    isReused: true,
  };
}

/** The mutants that count, as far as the outcomes so far can tell. */
function wantedOf({ chosen, reserve, outcomes }: Tally): readonly KnownMutant[] {
  const isKilled = ({ id }: KnownMutant): boolean => outcomes.get(id)?.status === "killed";
  if (chosen.some(isKilled) || !chosen.every(({ id }) => outcomes.has(id))) return chosen;
  return [...chosen, ...reserve.slice(0, reserve.findIndex(isKilled) + 1 || undefined)];
}

function resultOf({ files }: Tally, mutant: KnownMutant, status: MutantStatus): MutantResult {
  return { ...describe(files.get(mutant.source)!.text, mutant), status };
}

async function tryAll(lab: Lab, suite: Suite, tallies: readonly Tally[], workers: number): Promise<void> {
  using lanes = new DisposableStack();
  const idle: Lane[] = [];
  const resourcesOf = resourceFinder(suite.settings);
  const batchOf = (tally: Tally, mutants: readonly KnownMutant[], index: number, isReserve: boolean): Batch => {
    const { test, findings } = tally.examined;
    const name = `${test}\n${tallies.indexOf(tally)} ${index}`;
    return {
      tests: [name],
      // Without the user's word, only what the runner itself ran side by side is known to bear it.
      workers: findings.hasOverlapped || suite.settings.workers ? 1 : workers,
      // The files of one Go package may share a port or a folder.
      resource: test.endsWith(".go") && !lab.options.workers ? dirname(test) : undefined,
      async run({ signal, started, finished }): Promise<string> {
        started(name);
        const lane = idle.pop() ?? lanes.use(new Lane(lab));
        await tryShare(lab, lane, tally, mutants, isReserve, signal);
        idle.push(lane);
        finished({ test: name, outcome: "pass", durationMs: 0, cases: [], output: "" });
        return "";
      },
    };
  };
  for (const isReserve of [false, true]) {
    const batches = tallies.filter(({ unproven }) => unproven.size === 0).flatMap((tally) => {
      const open = wantedOf(tally).filter(({ id }) => !tally.outcomes.has(id));
      if (open.length === 0 || isReserve === tally.chosen.includes(open[0]!)) return [];
      const splits = lab.options.workers && !isReserve && !tally.examined.candidate;
      const length = splits ? Math.min(Math.ceil(workers / tallies.length), Math.ceil(open.length / MIN_SHARE)) : 1;
      return Array.from(
        { length },
        (_, share) => batchOf(tally, open.filter((_, index) => index % length === share), share, isReserve),
      );
    });
    if (batches.length === 0) continue;
    const byName = new Map(batches.map((batch) => [batch.tests[0]!, batch]));
    await runQueue([...byName.keys()], (names) => names.map((name) => byName.get(name)!), {
      ...{ workers, timeoutSeconds: Infinity, keepGoing: true, signal: lab.signal, onStart() {}, onResult() {} },
      resourcesOf: (name) => resourcesOf(name.slice(0, name.lastIndexOf("\n"))),
    });
  }
}

async function tryShare(
  lab: Lab,
  lane: Lane,
  tally: Tally,
  mutants: readonly KnownMutant[],
  stopsAtKill: boolean,
  signal: AbortSignal,
): Promise<void> {
  const { examined, outcomes, files } = tally;
  const { test, suite, findings, candidate } = examined;
  lab.options.onEvent?.({ type: "step", test, step: "mutation" });
  tally.isReused = false;
  const isDone = (): boolean => stopsAtKill && wantedOf(tally).every(({ id }) => outcomes.has(id));
  const onOutcome = (known: KnownMutant, status: MutantStatus): void => {
    const mutant = resultOf(tally, known, status);
    outcomes.set(mutant.id, mutant);
    lab.options.onEvent?.({ type: "mutant", test, mutant });
  };
  try {
    for (const source of await lane.work({ examined, mutants, isDone, onOutcome }, signal)) tally.unproven.add(source);
  } finally {
    // What an interrupted run has settled need not be tried again.
    const hashes = {
      ...findings.hashes,
      ...Object.fromEntries([...files].map(([source, { hash }]) => [source, hash])),
    };
    if (!candidate) {
      await lab.records.write("findings", suite, test, { ...findings, hashes, mutants: [...outcomes.values()] });
    }
  }
}
