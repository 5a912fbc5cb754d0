import { stripVTControlCharacters } from "node:util";
import { escapeTerminal } from "../../output/escape.ts";
import type { Paint } from "../../output/style.ts";
import { diffLines } from "./line_diff.ts";
import type { Problem, Result, Subject } from "./reporter.ts";

const CONTEXT_LINES = 3;
/** Comparing takes quadratic time. */
const MAX_DIFF_LINES = 1000;
const TONES = { "+": "bad", " ": undefined, "-": "good" } as const;

export function titleOf({ groupPath, description }: Subject): string {
  return [...groupPath, description].join(" > ");
}

/** The lines that explain a failure: its message, a diff, the source line, the calls and the output. */
export function explanationOf({ test, error, output }: Result, paint: Paint): string[] {
  const line = error?.line ?? test.line;
  const blocks = [
    error ? linesOf(`${error.name}: ${error.message}`) : [],
    error ? diffOf(error, paint) : [],
    line === undefined ? [] : [...linesOf(`${test.file}:${line}`), ...linesOf(error?.source && `> ${error.source}`)],
    linesOf(error?.stack).map((text) => paint("quiet", text.trimStart())),
    output.trim() ? ["Output:", ...linesOf(output).map((text) => `  ${text}`)] : [],
  ];
  return blocks.filter((block) => block.length > 0).flatMap((block, index) => index === 0 ? block : ["", ...block]);
}

function linesOf(text: string | undefined): string[] {
  if (!text) return [];
  return stripVTControlCharacters(text).trimEnd().replaceAll("\t", "    ").split(/\r?\n/).map(escapeTerminal);
}

function diffOf({ actual, expected, message }: Problem, paint: Paint): string[] {
  const hasOwnDiff = /^\s*[+-] /m.test(stripVTControlCharacters(message));
  if (actual === undefined || expected === undefined || actual === expected || hasOwnDiff) return [];
  const entries = diffLines(linesOf(actual).slice(0, MAX_DIFF_LINES), linesOf(expected).slice(0, MAX_DIFF_LINES));
  const isShown = (index: number): boolean =>
    entries.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1).some(([sign]) => sign !== " ");
  const lines = entries.flatMap(([sign, text], index) => {
    return isShown(index)
      ? [paint(TONES[sign], `${sign} ${text}`)]
      : index === 0 || isShown(index - 1)
      ? ["  ..."]
      : [];
  });
  return [`${paint("bad", "+ actual")} ${paint("good", "- expected")}`, ...lines];
}
