import { stripVTControlCharacters } from "node:util";
import { escapeXml, formatJson } from "../../output/escape.ts";
import { painter } from "../../output/style.ts";
import { explanationOf, titleOf } from "./explanation.ts";
import type { EventOf, Reporter, ReportStream, Result } from "./reporter.ts";
import { countsOf, isProblem } from "./reporting.ts";

/** Prints one JSON document at the end: the summary, the seed, and each record together with its result. */
export class JsonReporter implements Reporter {
  readonly #stream: ReportStream;
  #seed: number | undefined;

  /** Writes to the stream once. */
  constructor(stream: ReportStream) {
    this.#stream = stream;
  }

  /** Notes the seed. */
  onRunStart({ seed }: EventOf<"onRunStart">): void {
    this.#seed = seed;
  }

  /** Prints the document. */
  onRunFinish({ summary, results }: EventOf<"onRunFinish">): void {
    const rows = results.map(({ test, ...result }) => ({ ...test, ...result }));
    this.#stream.write(formatJson({ summary, seed: this.#seed, results: rows }));
  }
}

/** Prints JUnit XML at the end, with a suite for each file. */
export class JunitReporter implements Reporter {
  readonly #stream: ReportStream;

  /** Writes to the stream once. */
  constructor(stream: ReportStream) {
    this.#stream = stream;
  }

  /** Prints the document. */
  onRunFinish({ results }: EventOf<"onRunFinish">): void {
    const suites = [...Map.groupBy(results, ({ test }) => test.file)].flatMap(([file, members]) => [
      `  <testsuite${totalsOf(file, members)}>`,
      ...members.map(caseElement),
      "  </testsuite>",
    ]);
    const opening = ['<?xml version="1.0" encoding="UTF-8"?>', `<testsuites${totalsOf("Parity", results)}>`];
    this.#stream.write([...opening, ...suites, "</testsuites>\n"].join("\n"));
  }
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values).map(([name, value]) => value === undefined ? "" : ` ${name}="${xmlText(`${value}`)}"`)
    .join("");
}

function xmlText(text: string): string {
  return escapeXml(stripVTControlCharacters(text));
}

function timeOf(results: readonly Result[]): string {
  return (results.reduce((sum, { durationMs }) => sum + durationMs, 0) / 1000).toFixed(3);
}

function totalsOf(name: string, results: readonly Result[]): string {
  const { total, failed, errored, skipped } = countsOf(results);
  return attributes({ name, tests: total, failures: failed, errors: errored, skipped, time: timeOf(results) });
}

function caseElement(result: Result): string {
  const { test, test: { file, line }, status, error, output } = result;
  const children = status === "skip" ? ["<skipped/>"] : [];
  if (isProblem(result)) {
    const tag = status === "fail" ? "failure" : "error";
    const body = explanationOf(result, painter(false)).map(escapeXml).join("\n");
    children.push(`<${tag}${attributes({ type: error?.name, message: error?.message })}>${body}</${tag}>`);
  } else if (output) children.push(`<system-out>${xmlText(output)}</system-out>`);
  const facts = attributes({ name: titleOf(test), classname: file, file, line, time: timeOf([result]) });
  return `    <testcase${facts}${children.length > 0 ? `>${children.join("")}</testcase>` : "/>"}`;
}
