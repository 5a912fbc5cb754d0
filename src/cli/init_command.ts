import { escapeTerminal, formatJson } from "../output/escape.ts";
import { init, type InitOptions } from "../setup/init.ts";
import { SUCCESS } from "./exit_codes.ts";
import type { Printer } from "./printer.ts";

export async function initCommand(flags: InitOptions & { format: "text" | "json" }, printer: Printer): Promise<number> {
  const result = await init(flags);
  const lines = [result.created ? `Created ${result.file}.` : `${result.file} already exists.`, ...result.notes];
  printer.result(flags.format === "json" ? formatJson(result) : `${lines.map(escapeTerminal).join("\n")}\n`);
  return SUCCESS;
}
