import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Exit, launch } from "../../execution/launch.ts";
import type { CaseResult } from "../../execution/results.ts";
import { runnerVariable } from "../../execution/test_variables.ts";
import { ParityError } from "../../system/errors.ts";
import { projectPath } from "../../system/paths.ts";
import { cannotList } from "../failures.ts";
import { NODE_VARIABLES, nodeEnvironment } from "../javascript/environment.ts";
import type { SourceLines } from "../javascript/hooks/types.ts";
import {
  answerOf,
  nodeFailure,
  nodeLaunch,
  type NodeSettings,
  readAnswer,
  writeHook,
} from "../javascript/node_process.ts";
import { measurementOf } from "../javascript/reported_sources.ts";
import { TracedFiles } from "../javascript/traced_files.ts";
import { type Place, processPerFile } from "../process_per_file.ts";
import type { Runner, RunnerContext, RunnerKind } from "../runner.ts";
import { testArgument } from "../test_argument.ts";
import exitHook from "./exit_hook.cjs" with { type: "text" };
import listHook from "./list_hook.mjs" with { type: "text" };
import { fileArgument, misplacesLines, readOptions } from "./options.ts";
import reportHook from "./report_hook.mjs" with { type: "text" };

interface Listing {
  readonly major: number;
  readonly files: readonly string[];
}

interface Report {
  readonly cases: readonly CaseResult[];
  readonly sources?: readonly SourceLines[];
}

/** Runs `node --test` once for each test file, with Node's own coverage. */
export const nodeRunner: RunnerKind = {
  isParallel: true,
  emptyCoverageHint:
    "Check that the tests import the project's sources, and any --test-coverage-* option in test.args.",
  variables: NODE_VARIABLES,
  environment: nodeEnvironment,
  open,
};

async function open(context: RunnerContext): Promise<Runner> {
  const { root, cwd, scratch } = context;
  const { listing, running, unloaded, thresholds, serialBecause, settingsFiles } = readOptions(context.settings.args);
  const { major, files } = await list(listing, context);
  if (thresholds.length > 0) context.notice(`Node's coverage thresholds are not applied: ${thresholds.join(" ")}`);
  if (serialBecause && context.workers > 1) context.notice(`Test files run one at a time because of ${serialBecause}`);

  const reporter = pathToFileURL(writeHook(scratch, "report_hook.mjs", reportHook));
  const measuring = ["--experimental-test-coverage", `--test-reporter=${reporter}`];
  const traced = new TracedFiles(context);
  traced.reportShared(settingsFiles.map((path) => ["file", resolve(cwd, path)]));
  const isInexact = misplacesLines([...running, runnerVariable("NODE_OPTIONS")].join(" "), major);
  const run = (file: string, options: readonly string[], place: Place): Promise<Exit> =>
    nodeTest([...measuring, ...options, fileArgument(file, major)], cwd, place, traced.tracerAt(place));
  return {
    tests: files.flatMap((file) => projectPath(root, resolve(cwd, file)) ?? []),
    plan: processPerFile(context, {
      isSerial: serialBecause !== undefined,
      run: (job) => run(testArgument(context, job.test), running, job),
      cases: (job) => readAnswer<Report>(answerOf(job))?.cases,
      measure: (job) => traced.report(job, sourcesAt(job), isInexact),
      observeFailure: (job) => traced.report(job),
    }),
    async measureUnloaded() {
      if (!unloaded) return new Map();
      const place = { folder: scratch, signal: context.signal };
      const exit = await run(writeHook(scratch, "empty.cjs", ""), unloaded, place);
      if (exit.code !== 0) throw nodeFailure("Node could not measure the sources that no test loads", exit);
      return measurementOf(sourcesAt(place), root);
    },
  };
}

async function list(args: readonly string[], { cwd, scratch, signal }: RunnerContext): Promise<Listing> {
  const reporter = pathToFileURL(writeHook(scratch, "list_hook.mjs", listHook));
  const hooks = [`--require=${writeHook(scratch, "exit_hook.cjs", exitHook)}`, `--test-reporter=${reporter}`];
  const place = { folder: scratch, signal };
  const exit = await nodeTest([...hooks, "--test-concurrency=1", ...args], cwd, place);
  signal.throwIfAborted();
  const listing = readAnswer<Listing>(answerOf(place));
  if (!listing || exit.code !== 0) throw nodeFailure(cannotList("Node", cwd), exit);
  return listing;
}

function nodeTest(args: readonly string[], cwd: string, place: Place, tracer?: NodeSettings["tracer"]): Promise<Exit> {
  const env = { PARITY_ANSWER: answerOf(place) };
  return launch(nodeLaunch(cwd, ["--test", ...args], place.signal, { env, tracer }));
}

function sourcesAt(place: Place): readonly SourceLines[] {
  const sources = readAnswer<Report>(answerOf(place))?.sources;
  if (!sources) throw new ParityError("Node reported no coverage", { hint: "Use Node.js 20.11 or later." });
  return sources;
}
