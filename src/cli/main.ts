import { Command, CommanderError, InvalidArgumentError, Option } from "npm:commander@15.1.0";
import manifest from "../../deno.json" with { type: "json" };
import type { Workers } from "../config/config.ts";
import { TIMEOUT_MESSAGE, WORKERS_WANTED } from "../config/schema.ts";
import { messageOf, ParityError } from "../system/errors.ts";
import { BAD_USAGE, FAILURE, SUCCESS } from "./exit_codes.ts";
import { Printer } from "./printer.ts";
import type { Terminal } from "./terminal.ts";

/** Runs a command line, and gives its exit code. */
export async function main(args: readonly string[], terminal: Terminal): Promise<number> {
  const program = new Command("parity")
    .description("Knows which test executes which line, and holds each source to its own test.")
    .version(manifest.version)
    .option("--config <file>", "the config, whose folder is the project root (default: ./parity.yaml)")
    .option("-q, --quiet", "print errors only")
    .option("-v, --verbose", "print an error's stack trace")
    .option("--ansi", "force colour")
    .option("--no-ansi", "print no colour")
    .option("-n, --no-interaction", "ask nothing, which Parity never does")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: terminal.stdout.write, writeErr: terminal.stderr.write })
    .showHelpAfterError('(see "parity --help")')
    .exitOverride();

  let exitCode = SUCCESS;
  const printer = (): Printer => new Printer(terminal, program.opts());
  defineCommands(program, (command, run) => {
    command.action(async () => void (exitCode = await run(command, printer())));
  });
  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? SUCCESS : BAD_USAGE;
    const isVerbose = program.opts().verbose === true;
    const hint = error instanceof ParityError ? error.hint : nextStepAfter(error);
    printer().error(messageOf(error), [hint, isVerbose && Deno.inspect(error)].filter(Boolean).join("\n"));
    return FAILURE;
  }
}

function nextStepAfter(error: unknown): string {
  return /\(os error \d+\)/.test(messageOf(error))
    ? "Check that path: its permissions, its parents, and the space on its disk."
    : "This is a fault in Parity. Add --verbose for a stack trace.";
}

type Register = (command: Command, run: (command: Command, printer: Printer) => Promise<number>) => void;

/** Each command's code loads only when it runs. */
function defineCommands(program: Command, register: Register): void {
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

function withCheckOptions(command: Command): Command {
  return command
    .addOption(formatOption("table", "json", "github", "markdown", "junit", "gitlab"))
    .option("--show-tests", "name the tests that cover each source")
    .option("--all", "list a big project's passing sources too")
    .option("--since <ref>", "judge only what changed since the merge base with this git revision")
    .addOption(new Option("--update-baseline", "accept today's failures until they get worse").conflicts("since"));
}

/** The first format is the default. */
function formatOption(...formats: string[]): Option {
  return new Option("--format <format>", "how to print the result").choices(formats).default(formats[0]);
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (Number.isFinite(seconds) && seconds > 0) return seconds;
  throw new InvalidArgumentError(TIMEOUT_MESSAGE);
}

function parseWorkers(text: string): Workers {
  if (text === "cpus") return text;
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new InvalidArgumentError(`It must be ${WORKERS_WANTED}.`);
}
