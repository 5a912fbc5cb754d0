import { join, resolve } from "node:path";
import { EmptyCoverageError, ProjectFiles, readArtifact } from "../../coverage/artifact.ts";
import type { FileLines, Measurement } from "../../coverage/model.ts";
import type { BatchControl } from "../../execution/batch.ts";
import { launch } from "../../execution/launch.ts";
import { type CaseResult, outcomeOf } from "../../execution/results.ts";
import { ParityError } from "../../system/errors.ts";
import { isFile, readText, remove } from "../../system/files.ts";
import { projectPath } from "../../system/paths.ts";
import type { Runner, RunnerContext } from "../runner.ts";
import type { Framework } from "./framework.ts";
import { caseOutcome } from "./hooks/outcomes.mjs";
import { nodeLaunch, plainOutput, startFailure } from "./node_process.ts";

/** One test file in the JSON report that Jest and Vitest share. */
interface FileReport {
  readonly name: string;
  readonly assertionResults: readonly { fullName: string; status: string; duration?: number | null }[];
}

const LISTING_LIMIT = 64 * 2 ** 20;

/** Starts the framework once for each test file. It relies on no internals, so it serves any version. */
export async function openProcessPerFile(framework: Framework, context: RunnerContext): Promise<Runner> {
  const { root, cwd, scratch } = context;
  const paths = await listTests(framework, context);
  const projectFiles = new ProjectFiles(root);
  const untouched = new Map<string, FileLines>();

  const run = async (test: string, { signal, started, finished }: BatchControl): Promise<string> => {
    using cleanup = new DisposableStack();
    const folder = cleanup.adopt(Deno.makeTempDirSync({ dir: scratch }), remove);
    const path = resolve(root, test);
    started(test);
    const since = performance.now();
    const exit = await launch(nodeLaunch(cwd, framework.oneFile(path, folder, paths), signal));
    const missing = framework.missingPackage?.(exit);
    if (missing) throw missing;
    const cases = signal.aborted ? undefined : readCases(join(folder, "results.json"), path);
    if (!cases) return plainOutput(exit);

    const outcome = outcomeOf(exit.code === 0, cases);
    const output = outcome === "fail" ? plainOutput(exit) : "";
    finished({ test, outcome, durationMs: performance.now() - since, cases, output });
    if (outcome === "fail") return output;
    const files = [...await readLines(join(folder, "coverage", "lcov.info"), context, projectFiles)];
    // A converter may count other lines in a file that was not loaded, so such a listing is only a last resort.
    for (const [source, lines] of files) if (lines.covered.length === 0) untouched.set(source, lines);
    context.measured(test, new Map(files.filter(([, { covered }]) => covered.length > 0)));
    return output;
  };

  // Each process runs the global setup, and none knows of the others: they overlap only if the user asks for it.
  const resource = context.settings.workers ? undefined : framework.name;
  return {
    tests: paths.map((path) => projectPath(root, path) ?? path),
    plan: (tests) => tests.map((test) => ({ tests: [test], resource, run: (control) => run(test, control) })),
    measureUnloaded: (loaded) => Promise.resolve(new Map([...untouched].filter(([path]) => !loaded.has(path)))),
  };
}

async function listTests(framework: Framework, { cwd, scratch, signal }: RunnerContext): Promise<string[]> {
  const file = join(scratch, "tests.json");
  const exit = await launch({ ...nodeLaunch(cwd, framework.list(file), signal), outputLimit: LISTING_LIMIT });
  signal.throwIfAborted();
  // A config file may print before the list.
  const json = isFile(file) ? readText(file) : exit.stdout.split("\n").findLast((line) => /^\[("|\])/.test(line));
  if (exit.code !== 0 || !json) throw framework.missingPackage?.(exit) ?? startFailure(framework.name, cwd, exit);
  const entries: (string | { file: string })[] = JSON.parse(json);
  return [...new Set(entries.map((entry) => typeof entry === "string" ? entry : entry.file))];
}

/** The cases of a test, or `undefined` if the framework did not get as far as to report it. */
function readCases(report: string, test: string): CaseResult[] | undefined {
  const files: FileReport[] = isFile(report) ? JSON.parse(readText(report)).testResults : [];
  const other = files.find(({ name }) => name !== test);
  if (other) {
    throw new ParityError(`Cannot run ${test} alone: ${other.name} ran with it`, {
      hint: "Remove file filters from test.args, or rename one of the two files.",
    });
  }
  if (files.length === 0) return undefined;
  return files.flatMap((file) => file.assertionResults).map(({ fullName, status, duration }) => (
    { name: fullName, outcome: caseOutcome(status), durationMs: duration ?? undefined }
  ));
}

async function readLines(lcov: string, { root, cwd }: RunnerContext, projectFiles: ProjectFiles): Promise<Measurement> {
  try {
    return (await readArtifact(lcov, { root, base: cwd, projectFiles })).files;
  } catch (error) {
    if (error instanceof EmptyCoverageError) return new Map();
    throw error;
  }
}
