import { markedTail } from "../../execution/output_tail.ts";
import { type CaseResult, outcomeOf, type TestResult } from "../../execution/results.ts";
import { unlessMissing } from "../../system/errors.ts";

const LOG_LIMIT = 256 * 1024;
/** pytest's exit code for a file without cases, such as one that is skipped as it is imported. */
const NO_TESTS_COLLECTED = 5;

/** What is known of a job once its process is gone. */
export interface Ending {
  readonly test: string;
  readonly code: number;
  readonly durationMs: number;
  /** Absent if the process ended before pytest returned. */
  readonly session: { readonly cases: readonly CaseResult[]; readonly code: number } | undefined;
  output(): string;
}

export function resultOf({ test, code, durationMs, session, output }: Ending): TestResult {
  const result = { test, durationMs, cases: session?.cases ?? [] };
  if (session?.code !== code) {
    const note = `Python exited with code ${code} ${session ? "after" : "before"} pytest had finished.`;
    return { ...result, outcome: "error", output: `${output()}\n${note}`.trimStart() };
  }
  const succeeded = code === 0 || code === NO_TESTS_COLLECTED;
  return { ...result, outcome: outcomeOf(succeeded, result.cases), output: succeeded ? "" : output() };
}

/** The end of what a job printed. */
export function readLog(path: string): string {
  using file = unlessMissing(() => Deno.openSync(path));
  if (!file) return "";
  const { size } = file.statSync();
  const tail = new Uint8Array(Math.min(size, LOG_LIMIT));
  file.seekSync(size - tail.length, Deno.SeekMode.Start);
  const text = new TextDecoder().decode(tail.subarray(0, file.readSync(tail) ?? 0)).trimEnd();
  return markedTail(text, size - tail.length);
}
