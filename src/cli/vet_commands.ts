import { type Command, examples, formatOption, InvalidArgumentError, parseSeconds, parseWorkers } from "./arguments.ts";

export function defineVetCommands(program: Command): void {
  program.command("vet").description("Judge whether tests would catch a fault")
    .argument("[tests...]", "test files or folders (default: all tests)")
    .addOption(formatOption("table", "json", "github", "markdown"))
    .option("--since <ref>", "only changed tests, and the owners of changed sources, since the merge base with this")
    .option("--mutants <n|all>", "how many to try for each test (default: 20, and more until one dies)", parseBudget)
    .option("--seed <n>", "chooses the mutants (default: 1)", parseSeed)
    .option("--min-score <percent>", "fail if a test kills a smaller share of its mutants", parsePercent)
    .option("--timeout <seconds>", "the limit for each run without a mutant (default: test.timeout)", parseSeconds)
    .option("-w, --workers <n|cpus>", "how many runs take place at once, even of one test", parseWorkers)
    .option("--no-delta", "run no other test for the coverage delta")
    .option("--no-cache", "reuse no earlier result")
    .option("--no-warm", "start the runner anew for each mutant")
    .addHelpText("after", examples("vet tests/cart.test.ts"));
}

function parseBudget(text: string): number | "all" {
  if (text === "all") return text;
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a positive whole number or "all".');
}

function parseSeed(text: string): number {
  if (/^-?\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number of up to 15 digits.");
}

function parsePercent(text: string): number {
  if (/^\d+(\.\d+)?%?$/.test(text) && Number.parseFloat(text) <= 100) return Number.parseFloat(text);
  throw new InvalidArgumentError("It must be a number from 0 to 100.");
}
