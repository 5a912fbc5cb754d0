import { type Command, examples, formatOption, InvalidArgumentError } from "./arguments.ts";

export function definePortalCommands(program: Command): void {
  program.command("report").description("Write coverage, sources and tests as one HTML file")
    .option("--output <file>", "the file to write (default: .parity/report.html in the project)")
    .addOption(formatOption("text", "json"))
    .addHelpText("after", examples("report --output coverage.html"));
  program.command("serve").description("Show the report live on loopback, with running tests and generation tasks")
    .option("--port <port>", "the port on 127.0.0.1 (default: any free one)", parsePort)
    .addOption(formatOption("text", "json"))
    .addHelpText("after", examples("serve"));
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 0 to 65535.");
}
