import { isFailure, type TestResult } from "../../execution/results.ts";
import type { Suite } from "../../record/suites.ts";
import type { Method, Subject, Trial } from "../../runners/warm/method.ts";
import { ParityError } from "../../system/errors.ts";
import { timeLimit } from "../../system/time_limit.ts";
import type { ProjectCopy } from "../copy/project_copy.ts";
import { openRunnerIn } from "../runs.ts";

/**
 * By runner, the words that stop it at the first failed case, and that turn off checks which would refuse to build a
 * mutant. Each is left out where `test.args` has one that matches its pattern.
 */
const MUTANT_OPTIONS: Readonly<Record<string, Readonly<Record<string, RegExp>>>> = {
  deno: { "--fail-fast": /^--(fail-fast|$)/, "--no-check": /^--((no-)?check|$)/ },
  go: { "-failfast": /^--?(failfast|args)/, "-vet=off": /^--?(vet|args)/ },
  mocha: { "--bail": /^(--bail|-b$|--$)/ },
  phpunit: { "--stop-on-failure": /^--stop-on/ },
  pytest: { "-x": /^--$/ },
};

/** Serves any runner: writes the fault into the copy, and opens the runner anew. */
export function generalMethod(copy: ProjectCopy, given: Suite, subject: Subject, signal: AbortSignal): Method {
  const { test } = subject;
  const { args, runner: name = "" } = given.settings;
  const added = Object.entries(MUTANT_OPTIONS[name] ?? {})
    .flatMap(([word, clash]) => args.some((arg) => clash.test(arg)) ? [] : word);
  const suite = { ...given, workers: 1, settings: { ...given.settings, args: [...args, ...added] } };
  /** The cases of a run that passed. */
  let known = new Set<string>();
  /** The names under which the runner reports a file that did not load. */
  const standIns = new Set<string>();

  const runOnce = async (
    seconds: number,
  ): Promise<Pick<TestResult, "outcome" | "cases" | "output" | "timedOutAfter">> => {
    // Finding and compiling the tests may run the fault too, and the queue's clock does not cover that.
    using limit = timeLimit(2 * seconds, signal);
    try {
      await using runner = await openRunnerIn(copy, suite, { signal: limit.signal, extraTest: test });
      if (!runner.tests.includes(test)) return { outcome: "error", cases: [], output: "" };
      return (await runner.run([test], seconds)).get(test)!.result;
    } catch (error) {
      signal.throwIfAborted();
      if (limit.signal.aborted) return { outcome: "error", cases: [], output: "", timedOutAfter: seconds };
      if (!(error instanceof ParityError)) throw error;
      return { outcome: "error", cases: [], output: `${error.message}\n${error.hint ?? ""}` };
    }
  };
  return {
    get seesCases(): boolean {
      return known.size > 0;
    },

    async run(fault, seconds): Promise<Trial> {
      using _edit = fault && subject.edit(fault.source, subject.textOf(fault));
      const since = performance.now();
      const result = await runOnce(Math.min(seconds, 2 ** 20));
      const trial = { output: result.output, durationMs: performance.now() - since };
      // Node names a file without cases as if it were one.
      const names = result.cases.map(({ name }) => name).filter((name) => !name.endsWith(test));
      if (result.timedOutAfter) return { ...trial, status: "late" };
      if (!isFailure(result)) {
        if (!fault) known = new Set(names);
        return { ...trial, status: "pass" };
      }
      if (fault && !fault.mutant) { for (const name of names) if (!known.has(name)) standIns.add(name); }
      const reachedCases = known.size === 0 || names.some((name) => !standIns.has(name));
      return { ...trial, status: reachedCases ? "fail" : "broken" };
    },
    [Symbol.asyncDispose]: () => Promise.resolve(),
  };
}
