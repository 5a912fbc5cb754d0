import { isFailure } from "../execution/results.ts";
import { escapeTerminal, formatJson } from "../output/escape.ts";
import { FINDING_FORMATS } from "../output/findings/formats.ts";
import { counted, formatDuration } from "../output/wording.ts";
import type { TestRun } from "../record/options.ts";
import { type CheckFlags, presentCheck } from "./check_command.ts";
import { FAILURE, SUCCESS } from "./exit_codes.ts";
import type { Printer } from "./printer.ts";

/** Prints how a run or a merge ended, and gives its exit code. */
export function presentRun(
  run: TestRun,
  flags: CheckFlags & { affected?: boolean | undefined },
  printer: Printer,
): number {
  const { skipped, missed } = run;
  if (skipped?.tests.length) {
    const saved = formatDuration(skipped.savedMs);
    printer.message(
      undefined,
      `Skipped ${counted(skipped.tests.length, "unaffected test")}, which saved about ${saved}.`,
    );
  }
  if (flags.affected && run.results.length > 0) {
    printer.message("quiet", 'Before a run, "parity affected" says why each test is selected.');
  }
  for (const test of missed ?? []) printer.error(`Selection would have skipped [${test}], which failed.`);
  if (missed?.length === 0) printer.message("good", "Selection would have skipped no failure.");
  if (run.check) return presentCheck(run.check, flags, printer);
  presentUnchecked(run, flags.format, printer);
  return run.passed ? SUCCESS : FAILURE;
}

/** A run that reached no check still gives a whole document to the program that reads it. */
function presentUnchecked(run: TestRun, format: CheckFlags["format"], printer: Printer): void {
  const { passed, results, published, skipped, missed } = run;
  const wrote = published && `Wrote parity per-test coverage reports to ${published}`;
  if (format === "table") return printer.result(wrote ? `${escapeTerminal(wrote)}\n` : "");
  if (wrote) printer.message(undefined, wrote);
  if (format === "json") {
    return printer.result(formatJson({ passed, reports: published ?? null, tests: results, skipped, missed }));
  }

  const subjects = results.map((result) => ({
    group: "Tests",
    path: result.test,
    // In a run that passed, a failure is a quarantined test's.
    findings: isFailure(result) && !passed
      ? [{ rule: "test", message: `Failed running test [${result.test}]`, lines: undefined }]
      : [],
    advice: [],
  }));
  const summary = passed ? "No check was run." : "A test failed, so no check was run.";
  printer.result(FINDING_FORMATS[format]({ title: "Parity", summary, subjects }));
}
