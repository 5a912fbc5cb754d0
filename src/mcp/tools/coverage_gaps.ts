import type { Config } from "../../config/config.ts";
import { loadConfig } from "../../config/load.ts";
import { UnmeasuredError } from "../../coverage/unmeasured_error.ts";
import { isFailure } from "../../execution/results.ts";
import { counted } from "../../output/wording.ts";
import { pathsAt } from "../../ownership/named_paths.ts";
import { discoverSources } from "../../ownership/sources.ts";
import { ToolError } from "../errors.ts";
import { excerptOf } from "../excerpt.ts";
import { pageOf, pagingInput } from "../paging.ts";
import { z } from "../sdk.ts";
import { type Answer, type Call, defineTool, PATHS, PROJECT_ID, RUNS_TESTS } from "../tool.ts";

const RANGES_IN_A_LIST = 30;
const RANGES_ALONE = 2_000;
const MAX_FAILURES = 5;

export const coverageGaps = defineTool({
  name: "coverage_gaps",
  title: "Find coverage gaps",
  description:
    `Lists the sources whose own tests miss lines, most missed lines first. Start here to decide what to test.
Each gap has missed_lines (as "3-9,14"), and either owners (the test files to extend) or create_test (the path that a \
new test must have to count). "untested" counts the lines that no test at all executes. "unlisted" counts missed lines \
left out of missed_lines: give that source alone in paths to see them.
It reads the last measurement and runs nothing. After any file has changed, pass refresh=true.`,
  input: {
    paths: PATHS.optional().describe("Only these sources, or the sources in these folders."),
    since: z.string().min(1).optional().describe("Only sources that changed since this git ref, or whose owners did."),
    refresh: z.boolean().default(false)
      .describe("First run the tests that changes can reach, which the first time is all of them."),
    ...pagingInput(20),
    project_id: PROJECT_ID,
  },
  annotations: RUNS_TESTS,
  async run({ paths, since, refresh, project_id, ...paging }, call): Promise<Answer> {
    const { onWarning } = call;
    const { config: file } = call.session.projects.find(project_id);
    const refreshed = refresh ? await measureAgain(file, call) : undefined;
    const config = loadConfig({ config: file, onWarning });
    const { findGaps, showGap } = await import("../gaps.ts");
    const found = await findGaps(config, { since, onWarning }).catch((error) => {
      throw refresh ? error : askingForRefresh(error);
    });

    const named = paths && sourcesAt(config, paths);
    const isNamed = (source: string): boolean => named?.has(source) ?? true;
    const gaps = found.gaps.filter(({ facts }) => isNamed(facts.source));
    if (gaps.some(({ facts }) => !facts.hasAttribution)) {
      onWarning("This coverage does not say which test ran a line, so these are the lines that all tests miss.");
    }
    const maxRanges = gaps.length === 1 ? RANGES_ALONE : RANGES_IN_A_LIST;
    const { total, items, next_cursor } = pageOf(gaps, paging, ({ facts }) => facts.source, (gap) => {
      return showGap(gap, maxRanges);
    });
    const totalMissed = gaps.reduce((sum, { missedCount }) => sum + missedCount, 0);
    const sources = found.sources.filter(isNamed).length;
    return { refreshed, sources, total, total_missed: totalMissed, gaps: items, next_cursor };
  },
});

async function measureAgain(config: string, { signal, progress, onWarning }: Call): Promise<Answer> {
  const { runTests } = await import("../../record/run_tests.ts");
  const options = { config, signal, onWarning, onEvent: progress.onTestEvent };
  const { passed, results, skipped } = await runTests({ ...options, affected: true, check: false });
  if (passed) return { ran: results.length, skipped: skipped?.tests.length ?? 0 };
  const failures = results.filter(isFailure);
  throw new ToolError(
    "tests_failed",
    `${counted(failures.length, "test")} failed, so coverage was not measured`,
    "Fix the test, or the fault that it found, and call again with refresh=true.",
    failures.slice(0, MAX_FAILURES).map(({ test, timedOutAfter, output }) => {
      return { test, timed_out_after: timedOutAfter, output: excerptOf(output, loadConfig({ config })) };
    }),
  );
}

/** Coverage that is missing, stale or damaged has one cure, for which a client has no shell. */
function askingForRefresh(error: unknown): unknown {
  if (!(error instanceof UnmeasuredError)) return error;
  return new ToolError("needs_refresh", error.message, "Call coverage_gaps again with refresh=true.");
}

/** A path that names no source is refused, since its empty answer would read as full coverage. */
function sourcesAt(config: Config, paths: readonly string[]): Set<string> {
  const all = discoverSources(config).flatMap(({ sources }) => sources.map(({ path }) => path));
  return new Set(paths.flatMap((given) => {
    const found = pathsAt(config.root, given, all);
    if (found.length > 0) return found;
    throw new ToolError("invalid_arguments", `No source is at ${given}`, "Name sources or their folders, not tests.");
  }));
}
