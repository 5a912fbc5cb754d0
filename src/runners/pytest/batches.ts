import { join } from "node:path";
import type { Measurement } from "../../coverage/model.ts";
import type { Batch, BatchControl } from "../../execution/batch.ts";
import { outputOf } from "../../execution/launch.ts";
import { ParityError } from "../../system/errors.ts";
import { remove } from "../../system/files.ts";
import { relativePath } from "../../system/paths.ts";
import { UnblamedFailure } from "../failures.ts";
import type { HookListener } from "../hook_listener.ts";
import type { RunnerContext } from "../runner.ts";
import type { Slots } from "../slots.ts";
import type { HookProcess } from "./hook_process.ts";
import { type Ending, readLog, resultOf } from "./job_results.ts";
import { groupByConftest } from "./layout.ts";
import type { Observations } from "./observations.ts";
import type { FoundFile, JobLines, PytestEvent, Seen, Setup } from "./protocol.ts";

/** What the batches of one run share. */
export interface Run {
  readonly context: RunnerContext;
  readonly setup: Setup;
  /** By test. */
  readonly files: ReadonlyMap<string, FoundFile>;
  readonly listener: HookListener;
  readonly observations: Observations;
  readonly lanes: Slots;
  /** Whether a batch has gone on to describe the sources that no test loaded. */
  hasDescribedAll: boolean;
  /** A process that has had no order yet. */
  takeProcess(): HookProcess;
  /** Tells the user, the first time only. */
  noticeUnshared(message: string): void;
}

/** One batch whose process forks for each test, or else a batch for each test. */
export function planBatches(run: Run, tests: readonly string[], workers: number): Batch[] {
  const shares = run.setup.method === "process" ? tests.map((test) => [test]) : [tests];
  return shares.map((share) => {
    const lanes = Math.min(workers, share.length);
    return { tests: share, workers: lanes, run: (control) => runBatch(run, share, lanes, control) };
  });
}

/** The lines of every source, even if few tests have run, or none. */
export async function describeSources(run: Run): Promise<Measurement> {
  const { context: { signal }, setup, listener } = run;
  if (run.hasDescribedAll) return listener.sources;
  const exit = await run.takeProcess().run({ setup, lanes: [], groups: [] }, signal, (event) => {
    if (event.type === "source") listener.handle(event);
    else if (event.type === "unreadable") throw unreadable(event.message);
  });
  signal.throwIfAborted();
  if (exit.code !== 0) throw new ParityError("coverage.py cannot analyse the sources", { hint: exit.stderr });
  return listener.sources;
}

function unreadable(message: string): ParityError {
  return new ParityError(`Cannot measure a source: ${message}`, {
    hint: "Fix the file, or add it to omit in the coverage config.",
  });
}

async function runBatch(run: Run, tests: readonly string[], workers: number, control: BatchControl): Promise<string> {
  const { context, setup, listener } = run;
  const process = run.takeProcess();
  const logOf = (id: number): string => join(process.folder, `${id}.log`);
  const reports = new Map<number, { session?: Ending["session"]; lines?: JobLines; seen?: Seen }>();
  const note = (id: number, part: ReturnType<typeof reports.get>): void =>
    void reports.set(id, { ...reports.get(id), ...part });
  const running = new Set<number>();
  let owed = tests.length;

  const finish = (id: number, ending: Pick<Ending, "code" | "durationMs" | "output">): void => {
    const test = tests[id]!;
    const { session, lines, seen } = reports.get(id) ?? {};
    if (seen) context.observed(test, run.observations.complete(run.files.get(test)!, seen, lines));
    control.finished(resultOf({ ...ending, test, session }));
    reports.delete(id);
    running.delete(id);
    owed--;
    remove(logOf(id));
    // After a failure the hooks start nothing until they know that the run goes on.
    if (!control.signal.aborted) remove(join(process.folder, "holds", `${id}`));
  };
  const onEvent = (event: PytestEvent): void => {
    switch (event.type) {
      case "began":
        running.add(event.id);
        return control.started(tests[event.id]!);
      case "cases":
        return note(event.id, { session: event });
      case "seen":
        return note(event.id, { seen: event });
      case "lines":
        note(event.id, { lines: event });
        return listener.handle({ type: "covered", test: tests[event.id]!, files: event.files });
      case "source":
        return listener.handle(event);
      case "ended":
        return finish(event.id, { ...event, output: () => readLog(logOf(event.id)) });
      case "unshared":
        return run.noticeUnshared(
          `A conftest.py or plugin of ${relativePath(context.root, event.path)} ${event.reason} as it is imported, ` +
            "so each test file that uses it imports it anew.",
        );
      case "unreadable":
        throw unreadable(event.message);
    }
  };

  const isAlone = setup.method === "process";
  const since = performance.now();
  if (isAlone) control.started(tests[0]!);
  const jobs = tests.map((test, id) => ({ ...run.files.get(test)!, id }));
  // Only a late fork gains from groups, which let a file start before its turn.
  const groups = setup.method === "late-fork" ? groupByConftest(context.root, jobs) : [jobs];
  using lanes = run.lanes.lease(workers);
  const exit = await process.run({ setup, lanes: lanes.numbers, groups }, control.signal, onEvent);
  run.hasDescribedAll ||= setup.method === "late-fork" && exit.code === 0;
  if (isAlone) {
    finish(0, { code: exit.code, durationMs: performance.now() - since, output: () => outputOf(exit) });
    return outputOf(exit);
  }
  if (exit.code !== 0 && owed === 0 && !control.signal.aborted) {
    throw new UnblamedFailure(`Python exited with code ${exit.code} after the tests had run`, { hint: exit.stderr });
  }
  // Standard output holds only what was printed while the tests were found.
  return [...[...running].map(logOf).map(readLog), exit.stderr.trimEnd()].filter(Boolean).join("\n");
}
