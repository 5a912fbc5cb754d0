import { stripVTControlCharacters } from "node:util";
import { escapeMarkdown, escapeTerminal, formatJson } from "../output/escape.ts";
import type { Subject } from "../output/findings/finding.ts";
import { formatGithub } from "../output/findings/github.ts";
import { type Cell, drawGrid } from "../output/grid.ts";
import type { Paint, Tone } from "../output/style.ts";
import { counted } from "../output/wording.ts";
import { joinPath } from "../system/paths.ts";
import type { MutantResult, TestVerdict, VetRun, VettedTest } from "../vet/results.ts";
import { isBelow, type Reason, reasonsOf } from "../vet/verdict.ts";

const TITLE = "Parity vet";
const HEADER = ["Test", "Verdict", "Stability", "Adds", "Killed", "Survived", "Timed out", "Score"];
const TONES: Readonly<Record<TestVerdict, Tone>> = { accept: "good", flag: "caution", reject: "bad" };
const OUTPUT_LINES = 40;
/** GitHub refuses a comment of more than 65,536 characters. */
const MAX_MARKDOWN_LENGTH = 60_000;

export interface Presentation {
  readonly minScore: number | undefined;
  /** From the top of the repository to the project. */
  readonly prefix: string;
  readonly paint: Paint;
  readonly width: number;
}

export const VET_FORMATS = {
  table: formatTable,
  json: (run) => formatJson(run),
  github: formatAnnotations,
  markdown: formatComment,
} satisfies Record<string, (run: VetRun, presentation: Presentation) => string>;

function formatTable(run: VetRun, { minScore, paint, width }: Presentation): string {
  const grid = drawGrid(HEADER, run.tests.map(rowOf), { paint, maxWidth: width, spare: [6, 3, 2] });
  const details = run.tests.flatMap((test) => {
    const output = stripVTControlCharacters(test.output).split(/\r?\n/).filter(Boolean).slice(-OUTPUT_LINES);
    const lines = [
      ...allReasons(test, minScore).map(({ verdict, message }) => paint(TONES[verdict], escapeTerminal(message))),
      ...output.map((line) => `  ${escapeTerminal(line.replaceAll("\t", "  "))}`),
      ...survivorsOf(test).map((mutant) =>
        escapeTerminal(`survived ${mutant.source}:${mutant.line}  ${diffOf(mutant)}`)
      ),
      ...uncountedOf(test).map((line) => paint("quiet", line)),
    ];
    return lines.length > 0
      ? ["", paint("strong", escapeTerminal(test.test)), ...lines.map((line) => `  ${line}`)]
      : [];
  });
  const summary = paint(run.passed ? "good" : "bad", summaryOf(run, minScore));
  return [...run.tests.length > 0 ? [...grid, ...details, ""] : [], summary, ""].join("\n");
}

/** What fails the run is an error, and the rest are warnings. */
function formatAnnotations(run: VetRun, { minScore, prefix }: Presentation): string {
  const subject = (path: string, { rule, message, line = 1 }: Omit<Reason, "verdict">): Subject => (
    { group: TITLE, path: joinPath(prefix, path), findings: [{ rule, message, lines: [line, line] }], advice: [] }
  );
  const having = (wanted: TestVerdict): Subject[] =>
    run.tests.flatMap((test) =>
      allReasons(test, minScore).filter(({ verdict }) => verdict === wanted).map((reason) => subject(test.test, reason))
    );
  const survivors = run.tests.flatMap((test) =>
    survivorsOf(test).map((mutant) =>
      subject(mutant.source, {
        rule: "survivor",
        message: `${test.test} passes with: ${diffOf(mutant)}`,
        line: mutant.line,
      })
    )
  );
  const refusals = run.refused.map(({ test, message }) => subject(test, { rule: "copy", message }));
  const subjects = [...refusals, ...having("reject")];
  return formatGithub({ title: TITLE, summary: summaryOf(run, minScore), subjects }, [...having("flag"), ...survivors]);
}

function formatComment(run: VetRun, { minScore }: Presentation): string {
  const row = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const item = (text: string): string => `- ${escapeMarkdown(text)}`;
  const rows = run.tests.map((test) => row(rowOf(test).map(({ text }) => escapeMarkdown(text))));
  const lines = [
    ...[`## ${TITLE} ${run.passed ? "passed" : "failed"}`, "", escapeMarkdown(summaryOf(run, minScore)), ""],
    ...run.refused.flatMap(({ message }) => [item(message), ""]),
    ...rows.length > 0 ? [row(HEADER), row(HEADER.map(() => "---")), ...rows, ""] : [],
    ...run.tests.flatMap((test) => {
      const items = [
        ...allReasons(test, minScore).map(({ message }) => message),
        ...survivorsOf(test).map((mutant) => `Survived at ${mutant.source}:${mutant.line}: ${diffOf(mutant)}`),
      ];
      return items.length > 0 ? [`### ${escapeMarkdown(test.test)}`, "", ...items.map(item), ""] : [];
    }),
  ];
  let length = 0;
  const shown = lines.filter((line) => (length += line.length + 1) <= MAX_MARKDOWN_LENGTH);
  const omitted = lines.length - shown.length;
  return [...shown, ...omitted > 0 ? ["", `Not shown: ${counted(omitted, "more line")}.`, ""] : []].join("\n");
}

function rowOf({ test, verdict, stability, addedLines, mutants, score }: VettedTest): Cell[] {
  const facts = [
    stability ?? "not run",
    addedLines === null ? "-" : counted(addedLines, "line"),
    ...[mutants.killed, mutants.survived, mutants.timedOut].map(String),
    score === null ? "-" : `${score}%`,
  ];
  return [{ text: test }, { text: verdict, tone: TONES[verdict] }, ...facts.map((text) => ({ text }))];
}

function allReasons(test: VettedTest, minScore: number | undefined): Reason[] {
  const message = `Its score of ${test.score}% is below ${minScore}%.`;
  return [
    ...reasonsOf(test),
    ...isBelow(test, minScore) ? [{ verdict: "reject", rule: "score", message } as const] : [],
  ];
}

function survivorsOf({ tried }: VettedTest): MutantResult[] {
  return tried.filter(({ status }) => status === "survived");
}

/** Why the columns add up to fewer mutants than were tried. */
function uncountedOf({ tried }: VettedTest): string[] {
  const invalid = tried.filter(({ status }) => status === "invalid").length;
  return invalid > 0 ? [`Not counted: ${counted(invalid, "mutant")} that did not compile or load.`] : [];
}

function diffOf({ before, after }: MutantResult): string {
  return `${before}  →  ${after}`;
}

function summaryOf({ tests, refused }: VetRun, minScore: number | undefined): string {
  if (tests.length + refused.length === 0) return "No test to vet.";
  const having = (wanted: TestVerdict): number => tests.filter(({ verdict }) => verdict === wanted).length;
  const counts = {
    "accepted": having("accept"),
    "flagged": having("flag"),
    "rejected": having("reject"),
    "not judged": refused.length,
    "below the least score": tests.filter((test) => isBelow(test, minScore)).length,
  };
  const parts = Object.entries(counts).flatMap(([word, count]) => count > 0 ? `${count} ${word}` : []);
  return `${counted(tests.length + refused.length, "test")}: ${parts.join(", ")}.`;
}
