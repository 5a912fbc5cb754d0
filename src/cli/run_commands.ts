import { type Command, examples, InvalidArgumentError, Option, parseSeconds, parseWorkers } from "./arguments.ts";

export function defineRunCommands(program: Command): void {
  program.command("run").description("Run cases written with Parity's own test() in parallel workers")
    .argument("[paths...]", "files, folders, globs or path:LINE (default: run.include, else parity/**/*_test.ts)")
    .option("-t, --tag <tag>", "run only cases with this tag; repeat it for any of several", collect)
    .option("--exclude-tag <tag>", "leave out cases with this tag", collect)
    .addOption(
      new Option("--order <order>", "the order of cases (default: random)").choices(["random", "fingerprint"]),
    )
    .option("--seed <n>", "repeat a random order", parseSeed)
    .option("-w, --workers <n|cpus>", "how many cases run at once (default: test.workers, else cpus)", parseWorkers)
    .option(
      "--timeout <seconds>",
      "the limit for a case that sets none (default: test.timeout, else 300)",
      parseSeconds,
    )
    .option("--manifest <path|:memory:>", "the queue's file (default: .parity/run/manifest.db)")
    .addOption(reporterOption())
    .addOption(new Option("--format <format>", "the same as --reporter").choices(["json", "junit"]))
    .addHelpText("after", examples("run --tag unit", "run parity/cart_test.ts:5"));
}

/** Its value is a list, for `reporterOf`. */
export function reporterOption(): Option {
  const names = "colored, dots, doc, parallel_summary, json, junit, null, NAME=FILE or file.ts:Class";
  return new Option("-r, --reporter <reporter>", `${names}; repeat it for several`).argParser(collect);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function parseSeed(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number of at most 15 digits.");
}
