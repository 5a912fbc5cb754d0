import type { Shard } from "../record/options.ts";
import {
  type Command,
  examples,
  formatOption,
  InvalidArgumentError,
  Option,
  parseSeconds,
  parseWorkers,
  withCheckOptions,
} from "./arguments.ts";
import { reporterOption } from "./run_commands.ts";

export function defineGateCommands(program: Command): void {
  program.command("init").description("Write a parity.yaml that fits this project")
    .addOption(formatOption("text", "json"))
    .addHelpText("after", examples("init"));
  withCheckOptions(program.command("test").description("Record which lines each test executes, then check"))
    .argument("[paths...]", "run only these tests, and keep the rest of the report set")
    .option("--output <dir>", "the report directory (default: test.reports, else .parity/per-test)")
    .option("--timeout <seconds>", "the limit for each test (default: test.timeout, else 300)", parseSeconds)
    .option("-w, --workers <n|cpus>", "how many tests run at once (default: test.workers)", parseWorkers)
    .option("--affected", "run only the tests that your changes can break")
    .addOption(new Option("--watch", "run the affected tests on every save").conflicts(["verify", "resume", "shard"]))
    .option("--verify", "run every test, and name failures that --affected would have skipped")
    .addOption(new Option("--resume", "continue an unfinished run, if no input changed").conflicts("verify"))
    .option("--retries <n>", "run a failed test again, and call a pass flaky (default: test.retries)", parseRetries)
    .option("--shard <i/n>", "run one share of the tests, for parity merge", parseShard)
    .option("--timings <file>", "split shards by the durations in this JSON of parity history")
    .addOption(reporterOption())
    .option("--keep-going", "run the remaining tests after a failure")
    .option("--no-check", "stop once the reports are written")
    .addHelpText("after", examples("test", "test --affected", "test tests/cart.test.ts"));
  withCheckOptions(program.command("merge").description("Join the shards of a run, then check"))
    .argument("<dirs...>", "the report directory of each shard")
    .option("--output <dir>", "the report directory (default: test.reports, else .parity/per-test)")
    .option("--no-check", "stop once the reports are written")
    .addHelpText("after", examples("merge shards/1 shards/2"));
  withCheckOptions(program.command("check").description("Apply the rules to coverage that already exists"))
    .addHelpText("after", examples("check", "check --since origin/main --format=markdown"));
  program.command("export").description("Write the merged coverage as a standard report")
    .addOption(formatOption("lcov", "cobertura"))
    .option("--output <file>", "write to a file in place of stdout")
    .addHelpText("after", examples("export --format=cobertura --output coverage.xml"));
}

function parseRetries(text: string): number {
  if (/^\d{1,4}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number, 0 or more.");
}

function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("It must be I/N, with I from 1 to N, as in 2/4.");
}
