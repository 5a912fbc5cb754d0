// How words reach a program on Windows, where each program splits one line of text for itself.
import { ParityError } from "../errors.ts";

/** No AutoRun script, no `!name!`, and only the outer quotes of the line are taken off. */
const CMD_OPTIONS = ["/d", "/v:off", "/s", "/c"];
const MAX_LINE = 32_766;
const MAX_CMD_LINE = 8_191;
/** The kinds of file that can be started without asking the registry what opens them. */
const STARTABLE = /\.(com|exe|bat|cmd)$/i;
const BATCH_FILE = /\.(bat|cmd)$/i;
/** Quoted text, which is left alone, or the path that begins a command. */
const PROGRAM_PATH = /"[^"]*"|(?<=(?:^|[&|(])\s*)[\w.@-]+(?:\/[\w.@-]+)+/g;

/** Nothing escapes `%` on a command line. But cmd.exe does not search a variable's value for more variables. */
export const SHELL_VARIABLES: Readonly<Record<string, string>> = { PARITY_PERCENT: "%" };

export function cmdCommand(line: string): string[] {
  if (/[\r\n]/.test(line.trim())) {
    throw new ParityError(`Cannot run a command of several lines on Windows: ${line.trim().split(/[\r\n]/)[0]} ...`, {
      hint: "cmd.exe would run only the first. Join the lines with &&, or put them in a script.",
    });
  }
  // cmd.exe would read vendor/bin/phpunit as "vendor" with two switches.
  const spelled = line.trim().replace(PROGRAM_PATH, (text) => text[0] === '"' ? text : text.replaceAll("/", "\\"));
  return ["cmd.exe", ...CMD_OPTIONS, spelled];
}

/** One word for cmd.exe. A quote is doubled, so the text stays quoted even when a batch file passes it on with `%*`. */
export function cmdQuote(text: string): string {
  return quoted(text, '""').replaceAll("%", "%PARITY_PERCENT%");
}

/** A quote of its own would end the line's open one, or be taken for text after a backslash or another quote. */
export function cmdAppend(line: string, text: string): string {
  const rest = cmdQuote(text).slice(1);
  const unquoted = line.replace(/"[^"]*"|\^./g, (found) => found[0] === '"' ? "\0" : "_");
  if (unquoted.includes('"')) return line + rest.slice(0, -1);
  const slashes = /\\*$/.exec(unquoted)![0];
  const head = line.slice(0, line.length - slashes.length);
  return (unquoted.endsWith(`\0${slashes}`) ? head.slice(0, -1) : `${head}"`) + slashes + rest;
}

export function programNames(name: string, extensions = ".COM;.EXE;.BAT;.CMD"): string[] {
  if (STARTABLE.test(name)) return [name];
  return extensions.split(";").filter((ending) => STARTABLE.test(ending)).map((ending) => name + ending.toLowerCase());
}

/** The program to start and its whole command line. A batch file, such as a package's shim, needs `shell`. */
export function commandLine(path: string, args: readonly string[], shell: string): { program: string; line: string } {
  if (BATCH_FILE.test(path)) {
    return commandLine(shell, cmdCommand([path, ...args].map(cmdQuote).join(" ")).slice(1), shell);
  }
  const isShell = args.length === CMD_OPTIONS.length + 1 && CMD_OPTIONS.every((word, index) => args[index] === word);
  const words = isShell
    ? [...CMD_OPTIONS, `"${args.at(-1)}"`]
    : args.map((word) => /^[^\s"]+$/.test(word) ? word : quoted(word, '\\"'));
  const line = [`"${path}"`, ...words].join(" ");
  const limit = isShell ? MAX_CMD_LINE : MAX_LINE;
  if (line.length > limit) throw new Error(`its command line has ${line.length} characters, and the limit is ${limit}`);
  if (line.includes("\0")) throw new Error("its command line holds a NUL byte");
  return { program: path, line };
}

/** Backslashes are literal, unless a quote follows them. */
function quoted(text: string, quote: string): string {
  return `"${text.replace(/(\\*)("|$)/g, (_, slashes, end) => slashes + slashes + (end && quote))}"`;
}
