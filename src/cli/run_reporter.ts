import type { Reporter } from "../execution/reporters/reporter.ts";
import { buildReporter } from "../execution/reporters/reporters.ts";
import type { Printer } from "./printer.ts";

/** The reporter that `--reporter` values name, which prints to stdout. A bad value is a `UsageError`. */
export function reporterOf(values: readonly string[], printer: Printer): Promise<Reporter> {
  const isColoured = printer.paint("good", "text") !== "text";
  return buildReporter(values, { write: (text) => printer.result(text), isColoured });
}
