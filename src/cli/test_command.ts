import type { TestEvent, TestOptions } from "../record/options.ts";
import { runTests } from "../record/run_tests.ts";
import { ParityError } from "../system/errors.ts";
import type { CheckFlags } from "./check_command.ts";
import { SUCCESS } from "./exit_codes.ts";
import { interruptible } from "./interrupt.ts";
import { located } from "./located.ts";
import type { Printer } from "./printer.ts";
import { Progress } from "./progress.ts";
import { presentRun } from "./test_outcome.ts";

export interface TestFlags extends TestOptions, CheckFlags {
  readonly watch?: boolean;
  readonly reporter?: readonly string[];
}

export function testCommand(given: string[], flags: TestFlags, printer: Printer): Promise<number> {
  const paths = given.map(located);
  return interruptible(printer, async (signal) => {
    const reporting = flags.reporter && await (await import("./test_reporting.ts")).openReporting(flags, printer);
    const fresh = (): (event: TestEvent) => void => reporting?.listener() ?? new Progress(printer).onEvent;
    let listener = fresh();
    const options = {
      ...flags,
      paths,
      signal,
      onWarning: printer.warn,
      onEvent: (event: TestEvent) => listener(event),
    };
    const presenter = reporting?.presenter ?? printer;
    if (!flags.watch) return presentRun(await runTests(options), flags, presenter);

    for await (const outcome of (await import("../record/watch.ts")).watchTests(options)) {
      if (outcome instanceof ParityError) printer.error(outcome.message, outcome.hint);
      else presentRun(outcome, flags, presenter);
      printer.message("quiet", "Watching for changes. Press Ctrl-C to stop.");
      listener = fresh();
    }
    return SUCCESS;
  });
}
