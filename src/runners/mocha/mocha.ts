import { join } from "node:path";
import { type Exit, launch } from "../../execution/launch.ts";
import type { CaseResult } from "../../execution/results.ts";
import { projectPath } from "../../system/paths.ts";
import { cannotList } from "../failures.ts";
import { NODE_VARIABLES, nodeEnvironment } from "../javascript/environment.ts";
import {
  answerOf,
  nodeFailure,
  nodeLaunch,
  type NodeSettings,
  readAnswer,
  writeHook,
} from "../javascript/node_process.ts";
import { requirePackage } from "../javascript/project_install.ts";
import { measurementOf } from "../javascript/reported_sources.ts";
import { TracedFiles } from "../javascript/traced_files.ts";
import { type Place, processPerFile } from "../process_per_file.ts";
import type { Runner, RunnerContext, RunnerKind } from "../runner.ts";
import { withoutLoaded } from "../unloaded.ts";
import { Converter } from "./converter.ts";
import { findCoverageTool } from "./coverage_tool.ts";
import mochaHook from "./mocha_hook.cjs" with { type: "text" };
import { type Listing, SpecFiles } from "./spec_files.ts";

/** What a run adds to a listing. */
interface Turn extends NodeSettings {
  readonly files?: readonly string[];
}

/** Runs Mocha once for each test file, and c8 or nyc once for all. */
export const mochaRunner: RunnerKind = {
  isParallel: false,
  emptyCoverageHint: "Check include and exclude in the config of c8 or nyc. Only c8 measures native ES modules.",
  variables: [
    ...NODE_VARIABLES,
    "MOCHA_OPTIONS",
    "TS_NODE_PROJECT",
    "TS_NODE_TRANSPILE_ONLY",
    "TSX_TSCONFIG_PATH",
  ],
  environment: (place) => nodeEnvironment(place, "mocha", "c8", "nyc"),
  open,
};

async function open(context: RunnerContext): Promise<Runner> {
  const { root, cwd } = context;
  const traced = new TracedFiles(context);
  const mocha = mochaLauncher(context, traced);
  const tool = findCoverageTool(cwd);
  const refusal = new AbortController();
  const converter = new Converter(tool, { ...context, signal: AbortSignal.any([context.signal, refusal.signal]) });
  const specs = await list(mocha, context).catch(async (error) => {
    // Nobody closes a runner that did not open, and the converter writes in the folder that is removed next.
    refusal.abort();
    await converter.ended;
    throw error;
  });
  traced.reportShared(traced.entriesAt({ folder: context.scratch, signal: context.signal }));
  const { thresholds, env } = await converter.settings();

  const named = (files: readonly string[]): string[] => files.flatMap((file) => projectPath(root, file) ?? []);
  if (specs.setup.length > 0) {
    context.notice(`Loaded with every test, for its root hooks or globals: ${named(specs.setup).join(", ")}`);
  }
  if (thresholds.length > 0) {
    const listed = thresholds.map(([metric, percent]) => `${metric} ${percent}%`).join(", ");
    context.notice(`The coverage thresholds of ${tool.name} are not applied: ${listed}`);
  }
  return {
    tests: named(specs.tests),
    plan: processPerFile(context, {
      run(job) {
        const raw = rawOf(job);
        Deno.mkdirSync(raw);
        const recording = tool.name === "c8" ? { v8Folder: raw } : { env: nycEnvironment(env, raw) };
        return mocha(job, { files: specs.filesFor(join(root, job.test)), ...recording });
      },
      cases: (job) => readAnswer<CaseResult[]>(answerOf(job)),
      measure: async (job) => traced.report(job, await converter.convert(rawOf(job), job.signal)),
      observeFailure: (job) => traced.report(job),
    }),
    measureUnloaded: async (loaded) => withoutLoaded(measurementOf(await converter.unloaded(), root), loaded),
    close: async () => void await converter.ended,
  };
}

/** Gives the function that starts the project's Mocha with the hook. */
function mochaLauncher(
  { cwd, scratch, settings }: RunnerContext,
  traced: TracedFiles,
): (place: Place, turn: Turn) => Promise<Exit> {
  const { folder, major } = requirePackage(cwd, "mocha", ["c8"]);
  const hook = writeHook(scratch, "mocha/mocha_hook.cjs", mochaHook);
  const bin = join(folder, major >= 10 ? "bin/mocha.js" : "bin/mocha");
  // Mocha would take --no-watch for an option of Node, and start a second process to apply it.
  const args = [bin, "--require", hook, ...settings.args, "--no-parallel", "--watch=false"];
  return (place, { files, env, v8Folder }) => {
    const job = JSON.stringify({ mocha: folder, answer: answerOf(place), files });
    return launch(
      nodeLaunch(cwd, args, place.signal, {
        env: { ...env, PARITY_MOCHA: job },
        v8Folder,
        tracer: traced.tracerAt(place),
      }),
    );
  };
}

async function list(mocha: ReturnType<typeof mochaLauncher>, context: RunnerContext): Promise<SpecFiles> {
  const place = { folder: context.scratch, signal: context.signal };
  const exit = await mocha(place, {});
  context.signal.throwIfAborted();
  const listing = readAnswer<Listing>(answerOf(place));
  if (!listing) throw nodeFailure(cannotList("Mocha", context.cwd), exit);
  return new SpecFiles(listing);
}

function nycEnvironment(env: Readonly<Record<string, string>>, tempDir: string): Record<string, string> {
  Deno.mkdirSync(join(tempDir, "processinfo"));
  const config = { ...JSON.parse(env.NYC_CONFIG!), tempDir, tempDirectory: tempDir };
  return { ...env, NYC_CONFIG: JSON.stringify(config) };
}

function rawOf({ folder }: Place): string {
  return join(folder, "raw");
}
