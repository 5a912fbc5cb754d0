import { check } from "../check/check.ts";
import type { CheckOptions } from "../check/gate.ts";
import type { CheckReport } from "../check/report.ts";
import { formatJson } from "../output/escape.ts";
import { FINDING_FORMATS } from "../output/findings/formats.ts";
import { checkDocument } from "./check_json.ts";
import { checkTable } from "./check_table.ts";
import { verdictOf } from "./check_verdict.ts";
import { FAILURE, SUCCESS } from "./exit_codes.ts";
import type { Printer } from "./printer.ts";

export interface CheckFlags extends CheckOptions {
  readonly format: "table" | "json" | keyof typeof FINDING_FORMATS;
  readonly all?: boolean;
}

export async function checkCommand(flags: CheckFlags, printer: Printer): Promise<number> {
  return presentCheck(await check({ ...flags, onWarning: printer.warn }), flags, printer);
}

/** Prints a check in the format asked for, and gives its exit code. */
export function presentCheck(report: CheckReport, { format, all = false }: CheckFlags, printer: Printer): number {
  if (format === "table") printer.result(checkTable(report, { paint: printer.paint, maxWidth: printer.width }, all));
  else if (format === "json") printer.result(formatJson(checkDocument(report)));
  else printer.result(FINDING_FORMATS[format](verdictOf(report)));
  if (report.writtenBaseline) {
    printer.message(undefined, `Wrote today's failures to ${report.writtenBaseline}. Commit it.`);
  }
  return report.passed ? SUCCESS : FAILURE;
}
