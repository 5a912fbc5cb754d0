import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { EmptyCoverageError, ProjectFiles, readArtifact } from "../../coverage/artifact.ts";
import { readJunit } from "../../coverage/junit.ts";
import { type Exit, launch, outputOf } from "../../execution/launch.ts";
import type { CaseResult } from "../../execution/results.ts";
import { ParityError } from "../../system/errors.ts";
import { exists } from "../../system/files.ts";
import { projectPath } from "../../system/paths.ts";
import type { Runner, RunnerContext, RunnerKind } from "../runner.ts";
import { type Arguments, refuseOptions, splitArguments, valuesOf } from "../v8/arguments.ts";
import { type FileJob, processPerFile } from "../v8/process_per_file.ts";
import { discoverTests } from "./discovery.ts";
import { GRANTING_OPTIONS, permissionAdvice, permissionFlags } from "./permissions.ts";
import { findWorkspace, type Workspace } from "./workspace.ts";

const TAKES_VALUE =
  /^(-c|-L|--(config|log-level|filter|reporter|retry|repeats|ext|import|import-map|lock|cert|location|seed|preload|require|conditions|min-dep-age|node-modules-linker|inspect-publish-uid))$/;
const UNUSABLE_OPTIONS = /^--(coverage.*|clean|junit-path|watch|no-run|doc|shard|changed|related)$/;

/** Runs `deno test` once for each test file. */
export const denoRunner: RunnerKind = {
  // Deno runs one file at a time unless it is told otherwise.
  isParallel: false,
  enforcesPermissions: true,
  emptyCoverageHint: "Check that the tests import the project's sources.",
  open: (context) => Promise.try(open, context),
};

function open(context: RunnerContext): Runner {
  const { root, cwd } = context;
  const args = readArguments(context.settings.args);
  const flags = [...permissionFlags(context), ...args.options.flatMap(({ words }) => words)];
  const workspace = workspaceOf(cwd, args);
  const ignored = valuesOf(args, "--ignore").flatMap((list) => list.split(","));
  const reportFlags = bypassThresholds(workspace, context);
  const projectFiles = new ProjectFiles(root);

  const run = (job: FileJob): Promise<Exit> => {
    const { profiles, junit } = pathsOf(job);
    // As a path, a name with `*` or `?` would be a glob.
    const file = pathToFileURL(join(root, job.test)).href;
    const reporting = [`--coverage=${profiles}`, "--coverage-raw-data-only", `--junit-path=${junit}`];
    return deno(["test", file, ...reporting, ...flags, ...args.rest], cwd, job);
  };
  const measure = async (job: FileJob): Promise<void> => {
    const { profiles, lcov } = pathsOf(job);
    // The default exclusion is any name that ends in "test.ts", which also drops a source such as latest.ts.
    const exit = await deno(
      ["coverage", profiles, "--lcov", `--output=${lcov}`, "--exclude=^$", ...reportFlags],
      cwd,
      job,
    );
    if (/No covered files included|No coverage files found/.test(exit.stderr)) return;
    if (exit.code !== 0) {
      throw new ParityError(`Cannot read the coverage of test [${job.test}]`, { hint: outputOf(exit) });
    }
    try {
      context.measured(job.test, (await readArtifact(lcov, { root, base: cwd, projectFiles })).files);
    } catch (error) {
      if (!(error instanceof EmptyCoverageError)) throw error;
    }
  };
  return {
    tests: discoverTests(workspace, { cwd, paths: args.paths, ignored }).flatMap((path) =>
      projectPath(root, path) ?? []
    ),
    plan: processPerFile(context, { run, cases: casesOf, measure, advice: permissionAdvice }),
  };
}

function readArguments(words: readonly string[]): Arguments {
  const args = splitArguments(words, (name) => TAKES_VALUE.test(name));
  refuseOptions(args, GRANTING_OPTIONS, "Grant permissions in test.permissions, as in { read: true, env: [TZ] }.");
  refuseOptions(args, UNUSABLE_OPTIONS, "Remove it: Parity runs each test file once, and collects its reports itself.");
  return args;
}

function workspaceOf(cwd: string, args: Arguments): Workspace {
  if (args.options.some(({ name }) => name === "--no-config")) {
    return { root: { folder: cwd, config: {} }, members: [] };
  }
  const [file] = valuesOf(args, "-c", "--config");
  return findWorkspace(cwd, file && resolve(cwd, file));
}

function bypassThresholds({ root, members }: Workspace, { notice }: RunnerContext): string[] {
  const thresholds = [root, ...members].flatMap(({ config }) => Object.entries(config.coverage?.thresholds ?? {}));
  if (thresholds.length === 0) return [];
  const listed = thresholds.map(([metric, percent]) => `${metric} ${percent}%`).join(", ");
  notice(`The coverage thresholds of deno.json are not applied: ${listed}`);
  return ["--threshold=0"];
}

function pathsOf({ folder }: FileJob): Record<"profiles" | "junit" | "lcov", string> {
  return { profiles: join(folder, "profiles"), junit: join(folder, "junit.xml"), lcov: join(folder, "lcov.info") };
}

async function deno(args: readonly string[], cwd: string, job: FileJob): Promise<Exit> {
  // Once compiled, the running program is Parity itself.
  const program = Deno.build.standalone ? "deno" : Deno.execPath();
  // What a test starts must not write into the profiles of a run that Parity itself is part of.
  const env = { DENO_COVERAGE_DIR: pathsOf(job).profiles, NODE_V8_COVERAGE: "", DENO_NO_UPDATE_CHECK: "1" };
  const exit = await launch({ command: [program, ...args], cwd, env, signal: job.signal });
  if (exit.code === 127 && /deno: (command )?not found\s*$/.test(exit.stderr)) {
    throw new ParityError("Cannot find deno on PATH", { hint: "Install it: npm install --global deno" });
  }
  return exit;
}

async function casesOf(job: FileJob): Promise<CaseResult[] | undefined> {
  const { junit } = pathsOf(job);
  if (!exists(junit)) return undefined;
  return (await readJunit(junit)).map(({ name, outcome, durationMs }) => ({ name, outcome, durationMs }));
}
