import { merge, type MergeOptions } from "../record/merge.ts";
import type { CheckFlags } from "./check_command.ts";
import { interruptible } from "./interrupt.ts";
import type { Printer } from "./printer.ts";
import { Progress } from "./progress.ts";
import { presentRun } from "./test_outcome.ts";

export function mergeCommand(
  shards: string[],
  flags: Omit<MergeOptions, "shards"> & CheckFlags,
  printer: Printer,
): Promise<number> {
  return interruptible(printer, async (signal) => {
    const run = await merge({
      ...flags,
      shards,
      signal,
      onWarning: printer.warn,
      onEvent: new Progress(printer).onEvent,
    });
    return presentRun(run, flags, printer);
  });
}
