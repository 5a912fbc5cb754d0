import type { Command, Register } from "./arguments.ts";

export function defineMcpCommands(program: Command, register: Register): void {
  register(
    program.command("mcp").description("Serve gaps, selection, vetting and tasks to a coding agent, by MCP over stdio"),
    async (command, printer) => (await import("./mcp_command.ts")).mcpCommand(command.optsWithGlobals(), printer),
  );
}
