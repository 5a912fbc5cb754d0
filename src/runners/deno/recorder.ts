import type { Arguments } from "../arguments.ts";
import { placeHook } from "../hook_files.ts";
import type { FileSteps } from "../process_per_file.ts";
import type { RunnerContext } from "../runner.ts";
import type { Package } from "./configs.ts";
import { DenoObserver } from "./observing.ts";
import { profileReader } from "./profiles.ts";
import traceHook from "./trace_hook.js" with { type: "text" };

/** Hands over the lines and the observation that Deno's processes left in a test's folder. */
export interface Recorder extends Required<Pick<FileSteps, "measure" | "observeFailure">> {
  /** The hook that each of those processes must preload. */
  readonly preload: string;
}

/** Also hands over what all tests share. */
export function openRecorder(context: RunnerContext, args: Arguments, packages: readonly Package[]): Recorder {
  const hasChosenConfig = args.options.some(({ name }) => ["-c", "--config", "--no-config"].includes(name));
  const linesOf = profileReader(context, packages, hasChosenConfig);
  const observer = new DenoObserver(context, args);
  observer.reportShared(packages);
  return {
    preload: placeHook(context.scratch, "trace_hook.js", traceHook),
    async measure(job) {
      const lines = await linesOf(job);
      if (lines.size > 0) context.measured(job.test, lines);
      await observer.report(job, lines);
    },
    observeFailure: (job) => observer.report(job, new Map()),
  };
}
