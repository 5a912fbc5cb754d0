import { join } from "node:path";
import { readJunit } from "../../coverage/junit.ts";
import type { Exit } from "../../execution/launch.ts";
import type { CaseResult } from "../../execution/results.ts";
import { unlessMissing } from "../../system/errors.ts";

/** The cases in a job's folder, or `undefined` if PHPUnit did not reach its end. */
export async function casesIn(folder: string): Promise<CaseResult[] | undefined> {
  const path = join(folder, "junit.xml");
  if (!unlessMissing(() => Deno.statSync(path).size)) return undefined;
  return (await readJunit(path)).map(({ name, outcome, durationMs }) => ({ name, outcome, durationMs }));
}

/** Newer versions fail when `--group` or `--filter` leaves nothing to run, which is no fault of a single file. */
export function isOnlyFiltered({ code, stdout }: Exit): boolean {
  return code === 1 && /^No tests executed!$/m.test(stdout) && !/^There (was|were) \d+ /m.test(stdout);
}
