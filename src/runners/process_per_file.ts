import { join } from "node:path";
import type { Batch, BatchControl, Planner } from "../execution/batch.ts";
import { type Exit, outputOf } from "../execution/launch.ts";
import { type CaseResult, isFailure, outcomeOf } from "../execution/results.ts";
import { randomSuffix, remove } from "../system/files.ts";
import { failureOutput, unfinishedOutput } from "./failures.ts";
import type { RunnerContext } from "./runner.ts";

/** How long a test that has its result may still be measured, once the run has been stopped. */
const GRACE_MS = 5_000;

/** One test file's turn. */
export interface FileJob {
  readonly test: string;
  /** An empty, absolute folder, which is removed afterwards. */
  readonly folder: string;
  readonly signal: AbortSignal;
}

/** Where a process writes and what stops it, within a file's turn or outside any. */
export type Place = Pick<FileJob, "folder" | "signal">;

type Cases = readonly CaseResult[] | undefined;

/** How a framework runs and measures a single test file. */
export interface FileSteps<Ending extends Exit = Exit> {
  run(job: FileJob): Promise<Ending>;
  /** Gives `undefined` if the process ended before the framework reported. */
  cases(job: FileJob, ending: Ending): Promise<Cases> | Cases;
  /** Hands the test's lines to the context, and then its observation. Called only after a success. */
  measure(job: FileJob): Promise<void> | void;
  /** Hands over what a failed test did. */
  observeFailure?(job: FileJob): Promise<void> | void;
  /** The next step, where a failure's output calls for one. */
  advice?(output: string): string | undefined;
  /** Whether a process that fails without a report has crashed, which makes it an error. */
  readonly reportsEveryFailure?: boolean;
  /** Keeps files from running at the same time. */
  readonly isSerial?: boolean;
}

/** Plans one batch for each test file. */
export function processPerFile<Ending extends Exit>(context: RunnerContext, steps: FileSteps<Ending>): Planner {
  const resource = steps.isSerial ? context.scratch : undefined;
  return (tests) =>
    tests.map((test) => ({ ...fileBatch(context, test, (job, finished) => runFile(job, finished, steps)), resource }));
}

/** The batch of one test file, whose `work` has a folder of its own. */
export function fileBatch(
  { scratch }: Pick<RunnerContext, "scratch">,
  test: string,
  work: (job: FileJob, finished: BatchControl["finished"]) => Promise<string>,
): Batch {
  return {
    tests: [test],
    async run({ signal, started, finished }) {
      const folder = join(scratch, randomSuffix());
      using cleanup = new DisposableStack();
      Deno.mkdirSync(cleanup.adopt(folder, remove));
      started(test);
      return await work({ test, folder, signal }, finished);
    },
  };
}

async function runFile<Ending extends Exit>(
  job: FileJob,
  finished: BatchControl["finished"],
  steps: FileSteps<Ending>,
): Promise<string> {
  const since = performance.now();
  const exit = await steps.run(job);
  const timed = { test: job.test, durationMs: performance.now() - since };
  const output = outputOf(exit);
  if (job.signal.aborted) return output;

  const cases = await steps.cases(job, exit);
  const hasFailed = cases ? exit.code !== 0 || cases.some(isFailure) : exit.code !== 0 && !steps.reportsEveryFailure;
  if (hasFailed) {
    const explained = [failureOutput(exit), steps.advice?.(output)].filter(Boolean).join("\n\n");
    finished({ ...timed, outcome: "fail", cases: cases ?? [], output: explained });
    await despiteStop(job, (last) => steps.observeFailure?.(last));
    return output;
  }
  if (!cases) return unfinishedOutput(exit);
  finished({ ...timed, outcome: outcomeOf(true, cases), cases, output: "" });
  await despiteStop(job, (last) => steps.measure(last));
  return output;
}

/** Finishes the record of a test that has its result. A pass without one would have to run again. */
export async function despiteStop(job: FileJob, work: (job: FileJob) => Promise<void> | void): Promise<void> {
  const late = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const countDown = (): void => void (timer = setTimeout(() => late.abort(job.signal.reason), GRACE_MS));
  if (job.signal.aborted) countDown();
  job.signal.addEventListener("abort", countDown, { once: true });
  try {
    await work({ ...job, signal: late.signal });
  } finally {
    job.signal.removeEventListener("abort", countDown);
    clearTimeout(timer);
  }
}
