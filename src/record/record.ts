import type { Measurement } from "../coverage/model.ts";
import type { Carrier } from "../impact/carrier.ts";
import type { Change } from "../impact/changes.ts";
import type { Project } from "../impact/project.ts";
import { counted } from "../output/wording.ts";
import { readStandings, usualTimeOf } from "../store/history.ts";
import { LOADING } from "../store/run.ts";
import { sortedPaths } from "../system/paths.ts";
import type { Comparison } from "./comparison.ts";
import type { OpenSuite } from "./open_suite.ts";
import type { Skipped } from "./options.ts";
import type { Plan } from "./plan.ts";
import type { Recording } from "./recording.ts";
import type { SuiteRun } from "./suite_run.ts";
import { probeForUnloaded, storedUnloaded } from "./unloaded_sources.ts";

export interface Recorded {
  readonly skipped: Skipped | undefined;
  /** For each suite, the sources that no test loaded. Empty after a failure. */
  readonly unloaded: readonly Measurement[];
}

/** Carries out a plan. The suites run one after another, since their tests may share a database. */
export async function record(
  project: Project,
  runs: readonly SuiteRun[],
  plan: Plan,
  recording: Recording,
): Promise<Recorded> {
  const { journal, options: { keepGoing, verify, onEvent } } = recording;
  const { carrying } = plan;
  const standings = carrying?.ledger.standings ?? readStandings(project.store);
  const hasFailed = (): boolean => runs.some((run) => run.hasFailed);
  const workers = Math.max(1, ...runs.map(({ open }) => open.suite.workers));

  const firstRounds: (readonly string[])[] = [];
  for (const run of runs) firstRounds.push(await firstRoundOf(run, plan, recording));
  onEvent?.({ type: "plan", tests: firstRounds.flat(), workers });
  try {
    for (const [index, run] of runs.entries()) {
      const carrier = carrying?.carriers.get(run.open);
      for (let round = firstRounds[index]!; round.length > 0 && (keepGoing || verify || !hasFailed());) {
        await run.run(round, standings);
        if (!carrier?.pending.length || hasFailed()) break;
        await journal.flush();
        carrier.refresh();
        round = await carrier.releaseOwed();
        if (round.length === 0) break;
        onEvent?.({
          type: "notice",
          message: `Also running ${counted(round.length, "test")} whose lines are in doubt.`,
        });
        onEvent?.({ type: "plan", tests: round, workers });
      }
    }
    const pending = sortedPaths([...carrying?.carriers.values() ?? []].flatMap(testsOf));
    const skipped = carrying && { tests: pending, savedMs: usualTimeOf(pending, standings) };
    return { skipped, unloaded: hasFailed() ? [] : await complete(runs, plan, recording) };
  } finally {
    onEvent?.({ type: "end" });
  }
}

function testsOf({ pending }: Carrier): string[] {
  return pending.map(({ test }) => test);
}

/** The selected tests, and those that measure changed files for the rest. */
async function firstRoundOf(
  { open }: SuiteRun,
  { share, carrying }: Plan,
  { options }: Recording,
): Promise<readonly string[]> {
  const carrier = carrying?.carriers.get(open);
  const isSkipped = new Set(carrier && testsOf(carrier));
  const selected = open.tests.filter((test) => share.has(test) && !isSkipped.has(test));
  if (!carrying || !carrier || isSkipped.size === 0) return selected;
  let probes = await carrier.releaseOwed(selected);
  probes = [...probes, ...await illTyped(open, carrier, carrying)];
  if (selected.length + probes.length === 0) probes = await probeForUnloaded(open, carrier, carrying);
  if (probes.length > 0) {
    options.onEvent?.({
      type: "notice",
      message: `Running ${counted(probes.length, "test")} only to measure or type-check changed files.`,
    });
  }
  return sortedPaths([...selected, ...probes]);
}

/** A change to a body that a test never enters can still break its types, where the runner checks them. */
async function illTyped(open: OpenSuite, carrier: Carrier, { changes }: Comparison): Promise<readonly string[]> {
  const exposed: string[] = [];
  for (const { test, evidence, snapshot } of carrier.pending) {
    const isReached = ({ name }: Change): boolean => evidence.has(name, ...LOADING, "types");
    if ((await changes.since(snapshot)).some(isReached) && evidence.is("checks-types")) exposed.push(test);
  }
  const isSound = exposed.length === 0 || await (await open.runner()).checkTypes?.(exposed) !== false;
  return isSound ? [] : carrier.release(exposed);
}

/** Adds the lines of the skipped tests, and then the sources that no test loaded. */
async function complete(
  runs: readonly SuiteRun[],
  { tests, carrying }: Plan,
  { writer, journal }: Recording,
): Promise<Measurement[]> {
  for (const run of runs) {
    const carrier = carrying?.carriers.get(run.open);
    for (const record of carrier?.pending ?? []) run.report(record.test, await carrier!.linesOf(record));
  }
  const isWhole = tests.every((test) => writer.hasReport(test));
  const all: Measurement[] = [];
  for (const { open, reports, results } of runs) {
    const isCarried = !!carrying?.carriers.get(open)?.pending.length;
    const runner = results.length > 0 || !isCarried ? await open.runner() : undefined;
    const fresh = await runner?.measureUnloaded?.(new Set(writer.measured.keys())) ?? new Map();
    const unloaded = reports.addUnloaded(fresh, isCarried ? await storedUnloaded(open, carrying!) : new Map());
    all.push(unloaded);
    if (isWhole) {
      journal.addListing({
        suite: open.fingerprint,
        tests: open.tests,
        loaded: [...reports.loaded],
        unloaded: [...unloaded],
      });
    }
  }
  return all;
}
