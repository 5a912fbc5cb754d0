import { join, resolve } from "node:path";
import { launch } from "../../execution/launch.ts";
import type { CaseResult } from "../../execution/results.ts";
import { ParityError } from "../../system/errors.ts";
import { isFile, readText } from "../../system/files.ts";
import { projectPath } from "../../system/paths.ts";
import { ANSWER_LIMIT } from "../ask.ts";
import { cannotList } from "../failures.ts";
import { measurer } from "../measurer.ts";
import { processPerFile } from "../process_per_file.ts";
import type { Runner, RunnerContext } from "../runner.ts";
import { untouchedApart } from "../unloaded.ts";
import type { Framework } from "./framework.ts";
import { caseOf } from "./hooks/outcomes.mjs";
import type { ReportedCase } from "./hooks/types.ts";
import { nodeFailure, nodeLaunch, plainOutput, readAnswer } from "./node_process.ts";

/** One test file in the JSON report that Jest and Vitest share. */
interface FileReport {
  readonly name: string;
  readonly assertionResults: readonly ReportedCase[];
}

/** Starts the framework once for each test file. It relies on no internals, so it serves any version. */
export async function openSeparateRuns(framework: Framework, context: RunnerContext): Promise<Runner> {
  const { root, cwd } = context;
  const paths = await listTests(framework, context);
  const measure = measurer(context);
  const { measured, measureUnloaded } = untouchedApart(context);
  return {
    tests: paths.map((path) => projectPath(root, path) ?? path),
    plan: processPerFile(context, {
      // Each process runs the global setup, and none knows of the others: they overlap only if the user asks for it.
      isSerial: !context.settings.workers,
      reportsEveryFailure: true,
      async run({ test, folder, signal }) {
        const exit = await launch(nodeLaunch(cwd, framework.oneFile(resolve(root, test), folder, paths), signal));
        const missing = framework.missingPackage?.(exit);
        if (missing) throw missing;
        return { code: exit.code, stdout: plainOutput(exit), stderr: "" };
      },
      cases: ({ test, folder }) => readCases(join(folder, "results.json"), resolve(root, test)),
      async measure({ test, folder }) {
        measured(test, await measure(join(folder, "coverage", "lcov.info")));
        context.observed(test, {});
      },
    }),
    measureUnloaded,
  };
}

async function listTests(framework: Framework, { cwd, scratch, signal }: RunnerContext): Promise<string[]> {
  const file = join(scratch, "tests.json");
  const exit = await launch({ ...nodeLaunch(cwd, framework.list(file), signal), outputLimit: ANSWER_LIMIT });
  signal.throwIfAborted();
  // A config file may print before the list.
  const json = isFile(file) ? readText(file) : exit.stdout.split("\n").findLast((line) => /^\[("|\])/.test(line));
  if (exit.code !== 0 || !json) {
    throw framework.missingPackage?.(exit) ?? nodeFailure(cannotList(framework.name, cwd), exit);
  }
  const entries: (string | { file: string })[] = JSON.parse(json);
  return [...new Set(entries.map((entry) => typeof entry === "string" ? entry : entry.file))];
}

/** The cases of a test, or `undefined` if the framework did not get as far as to report it. */
function readCases(report: string, test: string): CaseResult[] | undefined {
  const files = readAnswer<{ testResults: FileReport[] }>(report)?.testResults ?? [];
  const other = files.find(({ name }) => name !== test);
  if (other) {
    throw new ParityError(`Cannot run ${test} alone: ${other.name} ran with it`, {
      hint: "Remove file filters from test.args, or rename one of the two files.",
    });
  }
  return files.length > 0 ? files.flatMap((file) => file.assertionResults).map(caseOf) : undefined;
}
