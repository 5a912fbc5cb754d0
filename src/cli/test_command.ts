import { resolve } from "node:path";
import { isFailure } from "../execution/results.ts";
import { escapeTerminal, formatJson } from "../output/escape.ts";
import { FINDING_FORMATS } from "../output/findings/formats.ts";
import type { TestOptions, TestRun } from "../record/options.ts";
import { runTests } from "../record/run_tests.ts";
import { exists } from "../system/files.ts";
import { type CheckFlags, presentCheck } from "./check_command.ts";
import { FAILURE, SUCCESS } from "./exit_codes.ts";
import { interruptible } from "./interrupt.ts";
import type { Printer } from "./printer.ts";
import { Progress } from "./progress.ts";

export async function testCommand(given: string[], flags: TestOptions & CheckFlags, printer: Printer): Promise<number> {
  // The shell completes paths from the working directory; reports spell them from the project root.
  const paths = given.map((path) => exists(path) ? resolve(path) : path);
  return await interruptible(printer, async (signal) => {
    const run = await runTests({
      ...flags,
      paths,
      signal,
      onWarning: printer.warn,
      onEvent: new Progress(printer).onEvent,
    });
    if (run.check) return presentCheck(run.check, flags, printer);
    presentRun(run, flags.format, printer);
    return run.passed ? SUCCESS : FAILURE;
  });
}

/** A run that reached no check still gives a whole document to the program that reads it. */
function presentRun({ passed, results, published }: TestRun, format: CheckFlags["format"], printer: Printer): void {
  const wrote = published && `Wrote parity per-test coverage reports to ${published}`;
  if (format === "table") return printer.result(wrote ? `${escapeTerminal(wrote)}\n` : "");
  if (wrote) printer.message(undefined, wrote);
  if (format === "json") return printer.result(formatJson({ passed, reports: published ?? null, tests: results }));

  const subjects = results.map((result) => ({
    group: "Tests",
    path: result.test,
    findings: isFailure(result)
      ? [{ rule: "test", message: `Failed running test [${result.test}]`, lines: undefined }]
      : [],
    advice: [],
  }));
  const summary = passed ? "No check was run." : "A test failed, so no check was run.";
  printer.result(FINDING_FORMATS[format]({ title: "Parity", summary, subjects }));
}
