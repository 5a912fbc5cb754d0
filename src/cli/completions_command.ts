import { bashScript } from "./completions/bash.ts";
import { fishScript } from "./completions/fish.ts";
import { levelsOf } from "./completions/outline.ts";
import { powershellScript } from "./completions/powershell.ts";
import { zshScript } from "./completions/zsh.ts";
import type { SHELLS } from "./editor_commands.ts";
import { SUCCESS } from "./exit_codes.ts";
import type { Printer } from "./printer.ts";
import { defineProgram } from "./program.ts";

const SCRIPTS = { bash: bashScript, zsh: zshScript, fish: fishScript, powershell: powershellScript };

export function completionsCommand(shell: typeof SHELLS[number], _flags: object, printer: Printer): number {
  printer.result(SCRIPTS[shell](levelsOf(defineProgram())));
  return SUCCESS;
}
