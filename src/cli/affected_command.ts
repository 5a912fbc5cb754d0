import { escapeTerminal, formatJson } from "../output/escape.ts";
import { counted } from "../output/wording.ts";
import { type Affected, affected, type AffectedOptions } from "../record/affected.ts";
import { SUCCESS } from "./exit_codes.ts";
import { interruptible } from "./interrupt.ts";
import type { Printer } from "./printer.ts";
import { Progress } from "./progress.ts";

export function affectedCommand(flags: AffectedOptions & { format: string }, printer: Printer): Promise<number> {
  return interruptible(printer, async (signal) => {
    const found = await affected({ ...flags, signal, onWarning: printer.warn, onEvent: new Progress(printer).onEvent });
    if (flags.format === "json") printer.result(formatJson(found));
    else if (flags.format === "paths") {
      printer.result(found.tests.map(({ test }) => `${escapeTerminal(test)}\n`).join(""));
    } else printer.result(describe(found, printer));
    return SUCCESS;
  });
}

/** Tests with the same reasons stand together, so that a common cause is said once. */
function describe({ tests, total }: Affected, { paint }: Printer): string {
  const groups = [...Map.groupBy(tests, ({ reasons }) => reasons.join("\n")).values()].map((group) => [
    ...group.map(({ test }) => escapeTerminal(test)),
    ...group[0]!.reasons.map((reason) => paint("quiet", `  ${escapeTerminal(reason)}`)),
    "",
  ]);
  return [...groups.flat(), `Affected: ${tests.length} of ${counted(total, "test")}.\n`].join("\n");
}
