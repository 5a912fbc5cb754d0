import { titleOf } from "../../execution/reporters/explanation.ts";
import { DotsReporter } from "../../execution/reporters/text.ts";
import { outcomeOf, type TestResult } from "../../execution/results.ts";
import { discoverCases } from "../../suite/discovery.ts";
import { Pool } from "../../suite/pool.ts";
import { NothingSelected, runSession } from "../../suite/session.ts";
import type { WorkerPlace } from "../../suite/worker_program.ts";

/** Always the same order, since lines and selection must not vary from run to run. */
const SEED = 1;

/** Runs the cases of one test file, one at a time. A file without any is skipped. */
export async function runFile(test: string, place: WorkerPlace): Promise<TestResult> {
  const since = performance.now();
  let report = "";
  const reporter = new DotsReporter({ write: (text) => report += text });
  const session = { targets: new Map([[test, undefined]]), workers: 1, seed: SEED, reporter };
  const { passed, results } = await runSession(place, session).catch((error) => {
    if (error instanceof NothingSelected) return { passed: true, results: [] };
    throw error;
  });
  const cases = results.map(({ test, status, durationMs }) => ({ name: titleOf(test), outcome: status, durationMs }));
  const output = passed ? "" : `${report}To repeat this order: parity run --workers 1 --seed ${SEED}`;
  return { test, outcome: outcomeOf(passed, cases), durationMs: performance.now() - since, cases, output };
}

/** The test files in which a case names a resource. It loads them, and runs no case. */
export async function findResourceUsers(tests: readonly string[], place: WorkerPlace): Promise<Set<string>> {
  await using pool = new Pool(place, tests, () => {});
  const { cases } = await discoverCases(pool, tests, 1);
  return new Set(cases.filter(({ test }) => Object.keys(test.resources).length > 0).map(({ entry }) => entry));
}
