import type { ProjectOptions } from "../config/load.ts";
import { who } from "../impact/who.ts";
import { escapeTerminal, formatJson } from "../output/escape.ts";
import { ParityError } from "../system/errors.ts";
import { exists } from "../system/files.ts";
import { SUCCESS } from "./exit_codes.ts";
import { located } from "./located.ts";
import type { Printer } from "./printer.ts";

export async function whoCommand(
  place: string,
  flags: ProjectOptions & { format: string },
  printer: Printer,
): Promise<number> {
  const [, spelled = place, digits] = exists(place) ? [] : /^(.+?):(\d+)(?::\d+)?$/s.exec(place) ?? [];
  const line = digits === undefined ? undefined : Number(digits);
  if (line === 0) throw new ParityError(`Cannot find ${place}: lines count from 1`);
  const found = await who({
    ...flags,
    path: located(spelled),
    line,
    onWarning: printer.warn,
  });
  if (flags.format === "json") printer.result(formatJson(found));
  else if (found.tests.length === 0) {
    printer.message(undefined, `No test is known to ${line ? "execute" : "use"} ${place}`);
  } else {
    const rows = found.tests.map(({ test, origins }) =>
      `${escapeTerminal(test)}  ${printer.paint("quiet", origins.join(", "))}\n`
    );
    printer.result(rows.join(""));
  }
  return SUCCESS;
}
