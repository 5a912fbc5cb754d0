import { UsageError } from "../execution/usage_error.ts";
import { messageOf, ParityError } from "../system/errors.ts";
import { Command, CommanderError } from "./arguments.ts";
import { BAD_USAGE, FAILURE, SUCCESS } from "./exit_codes.ts";
import { loadCommand } from "./loader.ts";
import { Printer } from "./printer.ts";
import { defineProgram } from "./program.ts";
import type { Terminal } from "./terminal.ts";

/** `NAME_command.ts` exports one as `NAMECommand`. It takes the operands, the flags and a printer. */
type Action = (...parameters: unknown[]) => number | Promise<number>;

/** Runs a command line, and gives its exit code. */
export async function main(args: readonly string[], terminal: Terminal): Promise<number> {
  const output = { writeOut: terminal.stdout.write, writeErr: terminal.stderr.write };
  const program = defineProgram(new Command().configureOutput(output).exitOverride());
  const printer = (): Printer => new Printer(terminal, program.opts());
  let exitCode = SUCCESS;
  for (const command of program.commands) {
    command.action(async () => {
      const action = (await loadCommand(command.name()))[`${command.name()}Command`] as Action;
      exitCode = await action(...command.processedArgs, command.optsWithGlobals(), printer());
    });
  }
  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? SUCCESS : BAD_USAGE;
    const isVerbose = program.opts().verbose === true;
    printer().error(
      messageOf(error),
      [nextStepAfter(error), isVerbose && Deno.inspect(error)].filter(Boolean).join("\n"),
    );
    return error instanceof UsageError ? BAD_USAGE : FAILURE;
  }
}

function nextStepAfter(error: unknown): string | undefined {
  // On a full disk, the clean-up after a failed write fails too.
  if (error instanceof SuppressedError) return nextStepAfter(error.suppressed);
  if (error instanceof ParityError) return error.hint;
  return /\(os error \d+\)|disk is full|disk I\/O error|readonly database/.test(messageOf(error))
    ? "Check that path: its permissions, its parents, and the space on its disk."
    : "This is a fault in Parity. Add --verbose for a stack trace.";
}
