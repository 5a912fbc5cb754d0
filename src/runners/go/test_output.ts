import type { CaseResult } from "../../execution/results.ts";

/** With `-test.v=test2json`, this starts each line that the testing package prints about a case. */
const FRAME = "\x16";
const RESULT = /^\s*--- (PASS|FAIL|SKIP): (.+) \(([\d.]+)s\)$/;
const OUTCOMES = { PASS: "pass", FAIL: "fail", SKIP: "skip" } as const;

/** The tests and subtests in a test binary's output. */
export function casesIn(stdout: string): CaseResult[] {
  return stdout.split(FRAME).slice(1).flatMap((part) => {
    const [, word, name, seconds] = RESULT.exec(part.split("\n", 1)[0]!) ?? [];
    if (name === undefined) return [];
    return [{ name, outcome: OUTCOMES[word as keyof typeof OUTCOMES], durationMs: Number(seconds) * 1000 }];
  });
}

/** The output without the progress of the cases that passed. */
export function readable(stdout: string): string {
  const [first, ...parts] = stdout.split(FRAME);
  const isNoise = (part: string): boolean => /^\s*(=== [A-Z]|--- (PASS|SKIP):)[^\n]*\n?$/.test(part);
  // Go also brackets the text of an error with these two characters.
  return [first, ...parts.filter((part) => !isNoise(part))].join("").replaceAll("\x0f", "").replaceAll("\x0e", "");
}
