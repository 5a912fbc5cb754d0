import { dispatch } from "../execution/dispatch.ts";
import { type Job, Manifest } from "../execution/manifest.ts";
import type { Reporter, Result, Summary } from "../execution/reporters/reporter.ts";
import { Reporting } from "../execution/reporters/reporting.ts";
import { ParityError } from "../system/errors.ts";
import type { Case } from "./api_types.ts";
import { resultOfBroken, resultOfStray, runCaseOn } from "./case_results.ts";
import { findConflicts } from "./conflicts.ts";
import { discoverCases, type Found } from "./discovery.ts";
import { InOrder } from "./in_order.ts";
import { ordered, shuffled } from "./order.ts";
import { Pool } from "./pool.ts";
import { select, type TagFilter } from "./selection.ts";
import { isSkipped } from "./tags.ts";
import type { Targets } from "./targets.ts";
import type { WorkerPlace } from "./worker_program.ts";

/** A leftover interval may throw without end. */
const MAX_STRAYS = 100;

/** What to run, and how. */
export interface Session extends TagFilter {
  readonly targets: Targets;
  readonly workers: number;
  /** Without one, the order is by fingerprint. */
  readonly seed: number | undefined;
  readonly manifest?: string | undefined;
  readonly reporter?: Reporter<Case> | undefined;
  readonly onWarning?: ((message: string) => void) | undefined;
}

/** What `run` did. */
export interface CaseRun {
  /** Whether no result is a `fail` or an `error`. */
  readonly passed: boolean;
  /** The totals. */
  readonly summary: Summary;
  /** In the order of files and calls. A file that failed to load and a late uncaught error each have one too. */
  readonly results: readonly Result<Case>[];
  /** The seed of a random order. */
  readonly seed: number | undefined;
}

interface CaseJob extends Job {
  readonly found: Found;
  readonly position: number;
}

/** The steps of a run: load, select, order, claim and run each case, report. */
export async function runSession(place: WorkerPlace, session: Session): Promise<CaseRun> {
  const { root, signal } = place;
  const { targets, workers, seed, onWarning } = session;
  const onWait = (): void => onWarning?.(`Waiting for another run that uses ${session.manifest}.`);
  using manifest = await Manifest.open<CaseJob>(session.manifest, { signal, onWait });

  const reporting = new Reporting(session.reporter ?? {});
  const strays = new Map<string, readonly [Result<Case>, number]>();
  const files = seed === undefined ? [...targets.keys()] : shuffled([...targets.keys()], seed, String);
  await using pool = new Pool(place, files, (stray, worker) => {
    if (strays.size < MAX_STRAYS) strays.set(JSON.stringify(stray), [resultOfStray(root, stray), worker]);
  });
  const discovery = await discoverCases(pool, files, workers);
  const { cases, focus } = await select(discovery.cases, root, targets, session);
  if (cases.length + discovery.broken.length === 0) throw new NothingSelected(discovery.cases.length, files);

  const plan = ordered(cases, seed).map((found, position) => ({ found, position }));
  const runnable = plan.filter(({ found }) => !isSkipped(found.test));
  const contenders = workers > 1 ? runnable.map(({ found }) => found.test) : [];
  const { pairs, holdingsOf } = await findConflicts(pool, contenders, discovery.resolvers, onWarning);
  manifest.exclude(pairs);
  manifest.add(runnable.map(({ found, found: { test, home }, position }) => {
    // A case that needs a process of its own has no use for a loaded file.
    const preference = test.permissions ? undefined : home;
    return { name: test.fingerprint, record: test, holdings: holdingsOf(test), home: preference, found, position };
  }));

  reporting.start({ total: plan.length + discovery.broken.length, workers, seed });
  for (const broken of discovery.broken) reporting.add(resultOfBroken(root, broken));
  // A reporter that throws on a timer's turn must still end the run in good order.
  const fault = new AbortController();
  using results = new InOrder<readonly [Result<Case>, number]>(([result, worker]) => {
    try {
      reporting.add(result, worker);
    } catch (error) {
      fault.abort(error);
    }
  });
  for (const { found: { test }, position } of plan) {
    if (isSkipped(test)) results.add(position, [{ test, status: "skip", durationMs: 0, output: "" }, 0]);
  }
  const work = async ({ found, position }: CaseJob, worker: number): Promise<void> => {
    const result = await runCaseOn({ pool, worker, shared: discovery.shared }, found, place);
    manifest.finish(worker, result.status, { durationMs: result.durationMs, error: result.error });
    results.add(position, [result, worker]);
  };
  const stopping = AbortSignal.any([signal, fault.signal]);
  await dispatch(manifest, { workers, signal: stopping, work });
  stopping.throwIfAborted();

  await pool.drain();
  signal.throwIfAborted();
  for (const [result, worker] of strays.values()) reporting.add(result, worker);
  const indexes = new Map(cases.map(({ test, index }) => [test, index]));
  const { summary, results: all } = reporting.finish({ focus, placeOf: (test) => indexes.get(test) ?? cases.length });
  return { passed: summary.failed + summary.errored === 0, summary, results: all, seed };
}

export class NothingSelected extends ParityError {
  constructor(declared: number, files: readonly string[]) {
    const where = files.length === 1 ? files[0] : `the ${files.length} test files`;
    super(declared > 0 ? `No case in ${where} matches the selection` : `No case is declared in ${where}`, {
      hint: declared > 0 ? "Check the lines and the tags." : 'Declare one with test("description", () => {}).',
    });
  }
}
