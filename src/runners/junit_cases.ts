import { join } from "node:path";
import { readJunit } from "../coverage/junit.ts";
import type { CaseResult } from "../execution/results.ts";
import { unlessMissing } from "../system/errors.ts";

/** Where a framework is told to write its JUnit report. */
export function junitIn(folder: string): string {
  return join(folder, "junit.xml");
}

/** The cases of that report, or `undefined` if the framework did not reach its end. */
export async function casesIn(folder: string): Promise<CaseResult[] | undefined> {
  const path = junitIn(folder);
  if (!unlessMissing(() => Deno.statSync(path).size)) return undefined;
  return (await readJunit(path)).map(({ name, outcome, durationMs }) => ({ name, outcome, durationMs }));
}
