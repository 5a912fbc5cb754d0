import { escapeTerminal, formatJson } from "../output/escape.ts";
import { counted } from "../output/wording.ts";
import { type ReportOptions, writeReport } from "../portal/report.ts";
import { SUCCESS } from "./exit_codes.ts";
import type { Printer } from "./printer.ts";

export interface ReportFlags extends ReportOptions {
  readonly format: "text" | "json";
}

export async function reportCommand(flags: ReportFlags, printer: Printer): Promise<number> {
  const report = await writeReport({ ...flags, onWarning: printer.warn });
  const size = `${counted(report.sources, "source")}, ${counted(report.tests, "test")}`;
  printer.result(flags.format === "json" ? formatJson(report) : `Wrote ${escapeTerminal(report.output)} (${size})\n`);
  return SUCCESS;
}
