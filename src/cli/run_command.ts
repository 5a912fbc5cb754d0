import { CompositeReporter } from "../execution/reporters/plumbing.ts";
import type { Reporter } from "../execution/reporters/reporter.ts";
import type { RunOptions } from "../suite/options.ts";
import { run } from "../suite/run.ts";
import { FAILURE, SUCCESS } from "./exit_codes.ts";
import { interruptible } from "./interrupt.ts";
import type { Printer } from "./printer.ts";
import { reporterOf } from "./run_reporter.ts";

export interface RunFlags extends Omit<RunOptions, "reporter"> {
  readonly tag?: readonly string[];
  readonly excludeTag?: readonly string[];
  readonly reporter?: readonly string[];
  readonly format?: string;
}

export async function runCommand(paths: string[], flags: RunFlags, printer: Printer): Promise<number> {
  const { tag: tags, excludeTag: excludeTags, format } = flags;
  const names = [...new Set([...flags.reporter ?? [], ...format ? [format] : []])];
  const seedLine: Reporter = {
    onRunStart: ({ seed }) => seed === undefined || printer.message("quiet", `Random order: --seed ${seed}`),
  };
  const reporter = new CompositeReporter(seedLine, await reporterOf(names.length > 0 ? names : ["colored"], printer));
  return await interruptible(printer, async (signal) => {
    const { passed } = await run({ ...flags, paths, tags, excludeTags, reporter, signal, onWarning: printer.warn });
    return passed ? SUCCESS : FAILURE;
  });
}
