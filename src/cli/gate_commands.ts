import {
  type Command,
  formatOption,
  parseSeconds,
  parseWorkers,
  type Register,
  withCheckOptions,
} from "./arguments.ts";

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
      .option("--keep-going", "run the remaining tests after a failure")
      .option("--no-check", "stop once the reports are written"),
    async (command, printer) =>
      (await import("./test_command.ts")).testCommand(command.args, command.optsWithGlobals(), printer),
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
