import { escapeTerminal } from "../output/escape.ts";
import { type Paint, painter, type Tone } from "../output/style.ts";
import { fitWidth } from "../output/width.ts";
import type { Stream, Terminal } from "./terminal.ts";

const ERASE_LINE = "\r\x1b[2K";

export interface PrintOptions {
  readonly quiet?: boolean | undefined;
  /** Forces colour on or off. */
  readonly ansi?: boolean | undefined;
}

/** Sends results to stdout and everything else to stderr, beneath which it can keep one live status line. */
export class Printer {
  /** For results. */
  readonly paint: Paint;
  readonly #paintMessage: Paint;
  readonly #terminal: Terminal;
  readonly #options: PrintOptions;
  readonly #isQuiet: boolean;
  #status = "";

  constructor(terminal: Terminal, { quiet = false, ansi }: PrintOptions) {
    const isColoured = (stream: Stream): boolean => {
      if (/^(1|true|yes)$/i.test(terminal.env("PARITY_FORCE_COLOR") ?? "")) return true;
      const forced = terminal.env("FORCE_COLOR");
      if (forced) return !/^(0|false|no)$/i.test(forced);
      return !terminal.env("NO_COLOR") && terminal.env("TERM") !== "dumb" && stream.columns !== undefined;
    };
    this.#terminal = terminal;
    this.#options = { quiet, ansi };
    this.#isQuiet = quiet;
    this.paint = painter(ansi ?? isColoured(terminal.stdout));
    this.#paintMessage = painter(ansi ?? isColoured(terminal.stderr));
  }

  /** The width that results should fit. */
  get width(): number {
    return this.#terminal.stdout.columns ?? (Number(this.#terminal.env("COLUMNS")) || Infinity);
  }

  /** Whether someone watches stderr, so that a line can be redrawn. */
  get isLive(): boolean {
    const { stderr, env } = this.#terminal;
    return !this.#isQuiet && stderr.columns !== undefined && !env("CI") && env("TERM") !== "dumb";
  }

  /** A printer whose results go to stderr, for when stdout holds a document. */
  aside(): Printer {
    return new Printer({ ...this.#terminal, stdout: this.#terminal.stderr }, this.#options);
  }

  result(text: string): void {
    if (!this.#isQuiet) this.#terminal.stdout.write(text);
  }

  /** One line of progress or warning. */
  message(tone: Tone | undefined, line: string): void {
    if (!this.#isQuiet) this.#aboveStatus(this.#paintMessage(tone, escapeTerminal(line)));
  }

  readonly warn = (line: string): void => this.message("caution", line);

  /** Shown even under `--quiet`. `detail` may be a runner's own output, and is printed as it is. */
  error(line: string, detail?: string): void {
    this.#aboveStatus([this.#paintMessage("bad", escapeTerminal(line)), ...detail ? [detail] : []].join("\n"));
  }

  /** Replaces the status line. Empty text removes it. */
  status(line: string): void {
    this.#status = fitWidth(escapeTerminal(line), (this.#terminal.stderr.columns ?? Infinity) - 1);
    this.#terminal.stderr.write(ERASE_LINE + this.#status);
  }

  #aboveStatus(text: string): void {
    this.#terminal.stderr.write(`${this.#status && ERASE_LINE}${text}\n${this.#status}`);
  }
}
