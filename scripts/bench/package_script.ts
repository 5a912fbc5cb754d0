import { shellQuote } from "../../src/execution/launch.ts";
import { scriptPath } from "../../src/runners/javascript/node_process.ts";

/** The command line that a script in `package.json` would run, without the package manager's own start-up. */
export function packageScript(cwd: string, command: readonly string[]): string {
  return ["env", `PATH=${scriptPath(cwd)}`, ...command].map(shellQuote).join(" ");
}
