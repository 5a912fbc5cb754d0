import { type Command, formatOption, InvalidArgumentError, type Register } from "./arguments.ts";

export function definePortalCommands(program: Command, register: Register): void {
  register(
    program.command("report").description("Write coverage, sources and tests as one HTML file")
      .option("--output <file>", "the file to write (default: .parity/report.html in the project)")
      .addOption(formatOption("text", "json")),
    async (command, printer) => (await import("./report_command.ts")).reportCommand(command.optsWithGlobals(), printer),
  );
  register(
    program.command("serve").description("Show the report live on loopback, with running tests and generation tasks")
      .option("--port <port>", "the port on 127.0.0.1 (default: any free one)", parsePort)
      .addOption(formatOption("text", "json")),
    async (command, printer) => (await import("./serve_command.ts")).serveCommand(command.optsWithGlobals(), printer),
  );
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 0 to 65535.");
}
