import { Argument, type Command, examples } from "./arguments.ts";

export const SHELLS = ["bash", "zsh", "fish", "powershell"] as const;

export function defineEditorCommands(program: Command): void {
  program.command("completions").description("Print a script that completes commands and options in a shell")
    .addArgument(new Argument("<shell>", "the shell").choices(SHELLS))
    .addHelpText("after", examples("completions bash >> ~/.bashrc"));
  program.command("schema").description("Print the JSON Schema of parity.yaml, for editors")
    .addHelpText("after", examples("schema > parity.schema.json"));
}
