import { styleText } from "node:util";
import { escapeTerminal } from "../../output/escape.ts";
import { painter } from "../../output/style.ts";
import { counted, formatCount, formatDuration } from "../../output/wording.ts";
import type { Outcome } from "../results.ts";
import { explanationOf, titleOf } from "./explanation.ts";
import type { Counts, EventOf, Reporter, ReportStream } from "./reporter.ts";
import { isProblem } from "./reporting.ts";

const MARKS = {
  pass: { dot: ".", colour: "green" },
  fail: { dot: "F", colour: "red" },
  error: { dot: "E", colour: "yellow" },
  skip: { dot: "S", colour: "cyan" },
} as const;

function coloured({ isColoured }: ReportStream, status: Outcome, text: string): string {
  return isColoured ? styleText(MARKS[status].colour, text, { validateStream: false }) : text;
}

function tally({ total, passed, failed, errored, skipped }: Counts): string {
  const parts = Object.entries({ passed, failed, errored, skipped });
  return `${counted(total, "test")}: ${parts.map(([word, count]) => `${formatCount(count)} ${word}`).join(", ")}`;
}

/** Each failure in full, then the totals. */
function closing(stream: ReportStream, { summary, results, durationMs }: EventOf<"onRunFinish">): string {
  const paint = painter(stream.isColoured ?? false);
  const problems = results.filter(isProblem).flatMap((result, index) => [
    coloured(stream, result.status, `${index + 1}) ${result.status}: ${escapeTerminal(titleOf(result.test))}`),
    ...explanationOf(result, paint).map((line) => line && `   ${line}`),
    "",
  ]);
  const flaky = results.filter(({ flaky }) => flaky).map(({ test }) => `flaky: ${escapeTerminal(titleOf(test))}`);
  const totals = `${tally(summary)}${summary.focus ? " (focus)" : ""} in ${formatDuration(durationMs)}`;
  return ["", ...problems, ...flaky, paint(problems.length > 0 ? "bad" : "good", totals), ""].join("\n");
}

/** Prints a green `.`, a red `F`, a yellow `E` or a cyan `S` for each result, then the failures and the totals. */
export class ColoredDotsReporter implements Reporter {
  readonly #stream: ReportStream;

  /** Uses colour if the stream shows it. */
  constructor(stream: ReportStream) {
    this.#stream = stream;
  }

  /** Prints a dot. */
  onTestComplete({ result: { status } }: EventOf<"onTestComplete">): void {
    this.#stream.write(coloured(this.#stream, status, MARKS[status].dot));
  }

  /** Prints the failures and the totals. */
  onRunFinish(event: EventOf<"onRunFinish">): void {
    this.#stream.write(`\n${closing(this.#stream, event)}`);
  }
}

/** The same dots, never in colour. */
export class DotsReporter extends ColoredDotsReporter {
  /** Ignores whether the stream shows colour. */
  constructor(stream: ReportStream) {
    super({ write: (text) => stream.write(text) });
  }
}

/** Prints an outline of group titles and descriptions, then the failures and the totals. */
export class DocumentationReporter implements Reporter {
  readonly #stream: ReportStream;
  #path: readonly string[] = [];

  /** Uses colour if the stream shows it. */
  constructor(stream: ReportStream) {
    this.#stream = stream;
  }

  /** Prints the titles that are new, and the description. */
  onTestComplete({ result: { test: { groupPath, description }, status } }: EventOf<"onTestComplete">): void {
    const fork = groupPath.findIndex((title, depth) => title !== this.#path[depth]);
    const lines = [...groupPath, description].map((text, depth) => {
      const mark = depth === groupPath.length ? `${coloured(this.#stream, status, status.padEnd(5))} ` : "";
      return `${"  ".repeat(depth)}${mark}${escapeTerminal(text)}\n`;
    });
    this.#stream.write(lines.slice(fork).join(""));
    this.#path = groupPath;
  }

  /** Prints the failures and the totals. */
  onRunFinish(event: EventOf<"onRunFinish">): void {
    this.#stream.write(closing(this.#stream, event));
  }
}

/** Prints only the totals and a line for each problem, after a run with several workers. */
export class ParallelSummaryReporter implements Reporter {
  readonly #stream: ReportStream;

  /** Uses colour if the stream shows it. */
  constructor(stream: ReportStream) {
    this.#stream = stream;
  }

  /** Prints the block. */
  onParallelComplete({ counts, problemRows }: EventOf<"onParallelComplete">): void {
    const rows = problemRows.map(({ test, status, error }) => {
      const place = [test.file, test.line].filter(Boolean).join(":");
      const text = `${titleOf(test)} (${place}): ${error?.message.split("\n")[0]}`;
      return `  ${coloured(this.#stream, status, status)} ${escapeTerminal(text)}\n`;
    });
    this.#stream.write(`Parallel run, ${tally(counts)}\n${rows.join("")}`);
  }
}
