import { type Command, formatOption, type Register } from "./arguments.ts";

export function definePortalCommands(program: Command, register: Register): void {
  register(
    program.command("report").description("Write coverage, sources and tests as one HTML file")
      .option("--output <file>", "the file to write (default: .parity/report.html in the project)")
      .addOption(formatOption("text", "json")),
    async (command, printer) => (await import("./report_command.ts")).reportCommand(command.optsWithGlobals(), printer),
  );
}
