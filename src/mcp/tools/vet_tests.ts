import type { Config } from "../../config/config.ts";
import { loadConfig } from "../../config/load.ts";
import { formatLines, linesOf } from "../../coverage/lines.ts";
import type { VettedTest } from "../../vet/results.ts";
import { ToolError } from "../errors.ts";
import { excerptOf } from "../excerpt.ts";
import { firstOf, pageOf, pagingInput } from "../paging.ts";
import { z } from "../sdk.ts";
import { type Answer, defineTool, PATHS, PROJECT_ID, RUNS_TESTS } from "../tool.ts";

const WORST_FIRST = ["reject", "flag", "accept"] as const;
const MAX_FINDINGS = 10;

export const vetTests = defineTool({
  name: "vet_tests",
  title: "Prove that tests catch faults",
  description:
    `Judges whether test files would catch a fault. Call it on each test that you write or change, once it is \
saved. In a copy of the project it checks the imports, looks for flaky patterns, runs the test three times, and then \
puts small faults (mutants) into the code that the test executes.
The verdict is accept, flag (works, but read the reasons) or reject. Each survivor is a fault that the test did not \
notice: add an assertion that tells "before" from "after". It takes seconds to minutes for each test, and reuses the \
results of what has not changed. It needs no refresh first. Give tests, since, or both.`,
  input: {
    tests: PATHS.optional().describe('Test files or folders. "." is every test.'),
    since: z.string().min(1).optional()
      .describe("Only tests that changed since this git ref, and the owners of sources that did."),
    mutants: z.int().min(1).max(10_000).optional()
      .describe("How many to try for each test. Default: 20, and more until one is killed."),
    ...pagingInput(10),
    project_id: PROJECT_ID,
  },
  annotations: RUNS_TESTS,
  async run({ tests: paths, since, mutants, project_id, ...paging }, call): Promise<Answer> {
    const { session, signal, progress, onWarning } = call;
    if (!paths && !since) {
      const nextStep = 'Give tests or since. tests=["."] vets every test, which can take hours.';
      throw new ToolError("invalid_arguments", "No test is named", nextStep);
    }
    const { config } = session.projects.find(project_id);
    const loaded = loadConfig({ config });
    const { vet } = await import("../../vet/vet.ts");
    const run = await vet({ config, paths, since, mutants, signal, onWarning, onEvent: progress.onVetEvent });
    const groups = WORST_FIRST.map((verdict) =>
      [verdict, run.tests.filter((test) => test.verdict === verdict)] as const
    );
    const { total, items, next_cursor } = pageOf(
      groups.flatMap(([, tests]) => tests),
      paging,
      ({ test }) => test,
      (result) => show(result, loaded),
    );
    return {
      passed: run.passed,
      total,
      verdicts: Object.fromEntries(groups.map(([verdict, tests]) => [verdict, tests.length])),
      tests: items,
      total_refused: run.refused.length || undefined,
      refused: firstOf(run.refused, MAX_FINDINGS)?.map(({ hint, ...refusal }) => ({ ...refusal, next_step: hint })),
      next_cursor,
    };
  },
});

function show(result: VettedTest, config: Config): Answer {
  const { test, verdict, reasons, stability, owns, covered, mutants: { timedOut, ...mutants }, tried } = result;
  const survivors = tried.filter(({ status }) => status === "survived");
  return {
    test,
    verdict,
    reasons: firstOf(reasons, MAX_FINDINGS),
    stability,
    preflight: firstOf(result.preflight, MAX_FINDINGS),
    lint: firstOf(result.lint, MAX_FINDINGS),
    output: excerptOf(result.output, config),
    owns: Object.fromEntries(owns.map((source) => [source, formatLines(linesOf(covered[source] ?? []))])),
    added_lines: result.addedLines,
    mutants: { ...mutants, timed_out: timedOut },
    survivors: firstOf(survivors, MAX_FINDINGS)?.map(({ source, line, before, after }) => {
      return { source, line, before, after };
    }),
  };
}
