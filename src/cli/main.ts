import manifest from "../../deno.json" with { type: "json" };
import { UsageError } from "../execution/usage_error.ts";
import { messageOf, ParityError } from "../system/errors.ts";
import { Command, CommanderError, type Register } from "./arguments.ts";
import { defineGateCommands } from "./gate_commands.ts";
import { BAD_USAGE, FAILURE, SUCCESS } from "./exit_codes.ts";
import { defineGenerateCommands } from "./generate_commands.ts";
import { defineImpactCommands } from "./impact_commands.ts";
import { defineMcpCommands } from "./mcp_commands.ts";
import { definePortalCommands } from "./portal_commands.ts";
import { Printer } from "./printer.ts";
import { defineRunCommands } from "./run_commands.ts";
import type { Terminal } from "./terminal.ts";
import { defineVetCommands } from "./vet_commands.ts";

/** Each family describes its commands, whose code loads only when they run. */
const FAMILIES = [
  defineGateCommands,
  defineImpactCommands,
  defineRunCommands,
  defineVetCommands,
  defineGenerateCommands,
  defineMcpCommands,
  definePortalCommands,
];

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
  const register: Register = (command, run) => {
    command.action(async () => void (exitCode = await run(command, printer())));
  };
  for (const define of FAMILIES) define(program, register);
  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? SUCCESS : BAD_USAGE;
    const isVerbose = program.opts().verbose === true;
    const hint = error instanceof ParityError ? error.hint : nextStepAfter(error);
    printer().error(messageOf(error), [hint, isVerbose && Deno.inspect(error)].filter(Boolean).join("\n"));
    return error instanceof UsageError ? BAD_USAGE : FAILURE;
  }
}

function nextStepAfter(error: unknown): string {
  return /\(os error \d+\)/.test(messageOf(error))
    ? "Check that path: its permissions, its parents, and the space on its disk."
    : "This is a fault in Parity. Add --verbose for a stack trace.";
}
