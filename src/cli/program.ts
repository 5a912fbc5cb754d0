import manifest from "../../deno.json" with { type: "json" };
import { Command, examples } from "./arguments.ts";
import { defineEditorCommands } from "./editor_commands.ts";
import { defineGateCommands } from "./gate_commands.ts";
import { defineGenerateCommands } from "./generate_commands.ts";
import { defineImpactCommands } from "./impact_commands.ts";
import { defineMcpCommands } from "./mcp_commands.ts";
import { definePortalCommands } from "./portal_commands.ts";
import { defineRunCommands } from "./run_commands.ts";
import { defineVetCommands } from "./vet_commands.ts";

const FAMILIES = [
  defineGateCommands,
  defineImpactCommands,
  defineRunCommands,
  defineVetCommands,
  defineGenerateCommands,
  defineMcpCommands,
  definePortalCommands,
  defineEditorCommands,
];

/** Every command with its options and help, and no action. The commands inherit what is set on `program`. */
export function defineProgram(program: Command = new Command()): Command {
  program.name("parity")
    .description("Knows which test executes which line, and holds each source to its own test.")
    .version(manifest.version)
    .option("--config <file>", "the config, whose folder is the project root (default: ./parity.yaml)")
    .option("-q, --quiet", "print errors only")
    .option("-v, --verbose", "print an error's stack trace")
    .option("--ansi", "force colour")
    .option("--no-ansi", "print no colour")
    .option("-n, --no-interaction", "ask nothing, which Parity never does")
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('(see "parity --help")')
    .addHelpText("after", examples("init", "test", "test --help"));
  for (const define of FAMILIES) define(program);
  return program;
}
