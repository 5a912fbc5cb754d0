import { join } from "node:path";
import type { Batch, Planner } from "../execution/batch.ts";
import { type Exit, outputOf } from "../execution/launch.ts";
import { type CaseResult, isFailure, outcomeOf } from "../execution/results.ts";
import { randomSuffix, remove } from "../system/files.ts";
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
export interface FileSteps {
  run(job: FileJob): Promise<Exit>;
  /** Gives `undefined` if the process ended before the framework reported. */
  cases(job: FileJob): Promise<Cases> | Cases;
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
export function processPerFile(context: RunnerContext, steps: FileSteps): Planner {
  return (tests) => tests.map((test) => batchOf(test, context, steps));
}

function batchOf(test: string, context: RunnerContext, steps: FileSteps): Batch {
  return {
    tests: [test],
    resource: steps.isSerial ? context.scratch : undefined,
    async run({ signal, started, finished }) {
      const job = { test, folder: join(context.scratch, randomSuffix()), signal };
      using cleanup = new DisposableStack();
      Deno.mkdirSync(job.folder);
      cleanup.defer(() => remove(job.folder));

      started(test);
      const since = performance.now();
      const exit = await steps.run(job);
      const durationMs = performance.now() - since;
      const output = outputOf(exit);
      if (signal.aborted) return output;

      const cases = await steps.cases(job);
      const hasFailed = cases
        ? exit.code !== 0 || cases.some(isFailure)
        : exit.code !== 0 && !steps.reportsEveryFailure;
      if (hasFailed) {
        const explained = [output || `Exit code ${exit.code}`, steps.advice?.(output)].filter(Boolean).join("\n\n");
        finished({ test, outcome: "fail", durationMs, cases: cases ?? [], output: explained });
        await despiteStop(job, (last) => steps.observeFailure?.(last));
      } else if (!cases) return `${output}\n\nThe process exited before its tests had finished.`.trimStart();
      else {
        finished({ test, outcome: outcomeOf(true, cases), durationMs, cases, output: "" });
        await despiteStop(job, (last) => steps.measure(last));
      }
      return output;
    },
  };
}

/** A pass without its record would have to run again. */
async function despiteStop(job: FileJob, work: (job: FileJob) => Promise<void> | void): Promise<void> {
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
