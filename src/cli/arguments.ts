import { Argument, Command, CommanderError, InvalidArgumentError, Option } from "npm:commander@15.1.0";
import type { Workers } from "../config/config.ts";
import { TIMEOUT_MESSAGE, WORKERS_WANTED } from "../config/schema.ts";

export { Argument, Command, CommanderError, InvalidArgumentError, Option };

/** The end of a command's help. A test runs each line. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  parity ${line}`).join("\n")}`;
}

export function withCheckOptions(command: Command): Command {
  return command
    .addOption(formatOption("table", "json", "github", "markdown", "junit", "gitlab"))
    .option("--show-tests", "name the tests that cover each source")
    .option("--all", "list a big project's passing sources too")
    .option("--since <ref>", "judge only what changed since the merge base with this git revision")
    .addOption(new Option("--update-baseline", "accept today's failures until they get worse").conflicts("since"));
}

/** The first format is the default. */
export function formatOption(...formats: string[]): Option {
  return new Option("--format <format>", "how to print the result").choices(formats).default(formats[0]);
}

export function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (Number.isFinite(seconds) && seconds > 0) return seconds;
  throw new InvalidArgumentError(TIMEOUT_MESSAGE);
}

export function parseWorkers(text: string): Workers {
  if (text === "cpus") return text;
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new InvalidArgumentError(`It must be ${WORKERS_WANTED}.`);
}
