import { type Command, examples, formatOption, InvalidArgumentError, Option } from "./arguments.ts";

export function defineImpactCommands(program: Command): void {
  program.command("affected").description("List the tests that your changes can break, and why")
    .addOption(formatOption("text", "json", "paths"))
    .addHelpText("after", examples("affected"));
  program.command("who").description("Name the tests behind a file or a line")
    .argument("<path[:line]>", "a source, or any file that tests read")
    .addOption(formatOption("text", "json"))
    .addHelpText("after", examples("who src/price.ts:6"));
  program.command("history").description("Show each test's failure rate, timing and flakiness")
    .option("--flaky", "only tests that passed and failed on the same inputs")
    .addOption(new Option("--slowest [n]", "only the slowest tests").preset("10").argParser(parseCount))
    .addOption(formatOption("table", "json"))
    .addHelpText("after", examples("history --slowest 5"));
  program.command("ingest").description("Add another tool's run to the store")
    .argument("<file>", 'a JSON payload or JUnit XML, or "-" for standard input')
    .option("--run-id <id>", "the run's unique id, which JUnit XML lacks")
    .option("--revision <name>", "names the inputs, as a commit does, so that flakiness shows")
    .addOption(formatOption("text", "json"))
    .addHelpText("after", examples("ingest junit.xml --run-id build-42"));
}

function parseCount(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a positive whole number.");
}
