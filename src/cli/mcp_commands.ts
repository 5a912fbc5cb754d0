import { type Command, examples } from "./arguments.ts";

export function defineMcpCommands(program: Command): void {
  program.command("mcp").description("Serve gaps, selection, vetting and tasks to a coding agent, by MCP over stdio")
    .addHelpText("after", examples("mcp"));
}
