import { dirname } from "node:path";
import { CONFIG_FILE } from "../config/load.ts";
import { counted, formatDuration } from "../output/wording.ts";
import { repositoryPrefix } from "../system/git.ts";
import { vet, type VetEvent, type VetOptions } from "../vet/vet.ts";
import { FAILURE, SUCCESS } from "./exit_codes.ts";
import { interruptible } from "./interrupt.ts";
import { located } from "./located.ts";
import type { Printer } from "./printer.ts";
import { VET_FORMATS } from "./vet_formats.ts";

type VetFlags = VetOptions & { readonly format: keyof typeof VET_FORMATS };

/** The longest that a log goes without a line while mutants end. */
const SILENCE_MS = 10_000;
const STEPS = { stability: "Running", coverage: "Measuring", mutation: "Trying mutants on" } as const;

export async function vetCommand(given: string[], flags: VetFlags, printer: Printer): Promise<number> {
  const paths = given.map(located);
  return await interruptible(printer, async (signal) => {
    const since = performance.now();
    let tried = 0;
    let shownAt = since;
    const show = (line: string): void => {
      shownAt = performance.now();
      printer.isLive ? printer.status(line) : printer.message("quiet", line);
    };
    const onEvent = (event: VetEvent): void => {
      if (event.type === "notice") printer.message(undefined, event.message);
      else if (event.type === "plan") show(`Vetting ${counted(event.tests.length, "test")}`);
      else if (event.type === "step" && (event.step === "mutation" || printer.isLive)) {
        show(`${STEPS[event.step]} ${event.test}`);
      } else if (event.type === "mutant" && ++tried && (printer.isLive || performance.now() - shownAt > SILENCE_MS)) {
        show(`${counted(tried, "mutant")}  ${event.test}`);
      }
    };
    const run = await vet({ ...flags, paths, signal, onEvent, onWarning: printer.warn })
      .finally(() => printer.isLive && printer.status(""));
    if (tried > 0) {
      printer.message("quiet", `${counted(tried, "mutant")} in ${formatDuration(performance.now() - since)}`);
    }

    for (const { message, hint } of run.refused) printer.error(message, hint);
    const prefix = repositoryPrefix(dirname(Deno.realPathSync(flags.config ?? CONFIG_FILE)));
    const { paint, width } = printer;
    printer.result(VET_FORMATS[flags.format](run, { minScore: flags.minScore, prefix, paint, width }));
    return run.passed ? SUCCESS : FAILURE;
  });
}
