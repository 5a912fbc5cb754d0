import { dirname } from "node:path";
import { exportCoverage, type ExportOptions } from "../check/export.ts";
import { SUCCESS } from "./exit_codes.ts";
import type { Printer } from "./printer.ts";

export async function exportCommand(flags: ExportOptions & { output?: string }, printer: Printer): Promise<number> {
  const text = await exportCoverage({ ...flags, onWarning: printer.warn });
  if (flags.output === undefined) printer.result(text);
  else {
    Deno.mkdirSync(dirname(flags.output), { recursive: true });
    Deno.writeTextFileSync(flags.output, text);
    printer.message(undefined, `Wrote ${flags.output}`);
  }
  return SUCCESS;
}
