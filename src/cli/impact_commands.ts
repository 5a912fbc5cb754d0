import { type Command, formatOption, InvalidArgumentError, type Register } from "./arguments.ts";

const DEFAULT_SLOWEST = 10;

export function defineImpactCommands(program: Command, register: Register): void {
  register(
    program.command("affected").description("List the tests that your changes can break, and why")
      .addOption(formatOption("text", "json", "paths")),
    async (command, printer) =>
      (await import("./affected_command.ts")).affectedCommand(command.optsWithGlobals(), printer),
  );
  register(
    program.command("who").description("Name the tests behind a file or a line")
      .argument("<path[:line]>", "a source, or any file that tests read")
      .addOption(formatOption("text", "json")),
    async (command, printer) =>
      (await import("./who_command.ts")).whoCommand(command.args[0]!, command.optsWithGlobals(), printer),
  );
  register(
    program.command("history").description("Show each test's failure rate, timing and flakiness")
      .option("--flaky", "only tests that passed and failed on the same inputs")
      .option("--slowest [n]", `only the slowest tests (default: ${DEFAULT_SLOWEST})`, parseCount)
      .addOption(formatOption("table", "json")),
    async (command, printer) => {
      const flags = command.optsWithGlobals();
      const slowest = flags.slowest === true ? DEFAULT_SLOWEST : flags.slowest;
      return (await import("./history_command.ts")).historyCommand(
        { ...flags, format: flags.format, slowest },
        printer,
      );
    },
  );
  register(
    program.command("ingest").description("Add another tool's run to the store")
      .argument("<file>", 'a JSON payload or JUnit XML, or "-" for standard input')
      .option("--run-id <id>", "the run's unique id, which JUnit XML lacks")
      .option("--revision <name>", "names the inputs, as a commit does, so that flakiness shows")
      .addOption(formatOption("text", "json")),
    async (command, printer) =>
      (await import("./ingest_command.ts")).ingestCommand(command.args[0]!, command.optsWithGlobals(), printer),
  );
}

function parseCount(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a positive whole number.");
}
