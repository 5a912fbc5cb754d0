import type { Shard } from "../record/options.ts";
import {
  type Command,
  formatOption,
  InvalidArgumentError,
  Option,
  parseSeconds,
  parseWorkers,
  type Register,
  withCheckOptions,
} from "./arguments.ts";
import { reporterOption } from "./run_commands.ts";

export function defineGateCommands(program: Command, register: Register): void {
  register(
    program.command("init").description("Write a parity.yaml that fits this project")
      .addOption(formatOption("text", "json")),
    async (command, printer) => (await import("./init_command.ts")).initCommand(command.optsWithGlobals(), printer),
  );
  register(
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
      .option("--no-check", "stop once the reports are written"),
    async (command, printer) =>
      (await import("./test_command.ts")).testCommand(command.args, command.optsWithGlobals(), printer),
  );
  register(
    withCheckOptions(program.command("merge").description("Join the shards of a run, then check"))
      .argument("<dirs...>", "the report directory of each shard")
      .option("--output <dir>", "the report directory (default: test.reports, else .parity/per-test)")
      .option("--no-check", "stop once the reports are written"),
    async (command, printer) =>
      (await import("./merge_command.ts")).mergeCommand(command.args, command.optsWithGlobals(), printer),
  );
  register(
    withCheckOptions(program.command("check").description("Apply the rules to coverage that already exists")),
    async (command, printer) => (await import("./check_command.ts")).checkCommand(command.optsWithGlobals(), printer),
  );
  register(
    program.command("export").description("Write the merged coverage as a standard report")
      .addOption(formatOption("lcov", "cobertura"))
      .option("--output <file>", "write to a file in place of stdout"),
    async (command, printer) => (await import("./export_command.ts")).exportCommand(command.optsWithGlobals(), printer),
  );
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
