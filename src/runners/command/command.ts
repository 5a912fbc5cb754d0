import { join } from "node:path";
import { type ArtifactOptions, EmptyCoverageError, ProjectFiles, readArtifact } from "../../coverage/artifact.ts";
import type { Measurement } from "../../coverage/model.ts";
import type { Batch } from "../../execution/batch.ts";
import { launch, outputOf, shellCommand } from "../../execution/launch.ts";
import { ParityError } from "../../system/errors.ts";
import { exists, remove } from "../../system/files.ts";
import { expandGlobs } from "../../system/globs.ts";
import { slugOf } from "../../system/hashes.ts";
import { sortedPaths } from "../../system/paths.ts";
import { platform } from "../../system/platform/platform.ts";
import { failureOutput } from "../failures.ts";
import type { RunnerContext, RunnerKind } from "../runner.ts";
import { testArgument } from "../test_argument.ts";
import { claimArtifact, guardArtifact } from "./artifact_path.ts";
import { programsOf } from "./programs.ts";

const EMPTY_HINT = "Check that test.command turns coverage on and writes it to {coverage}.";

/** Runs `test.command` once for each owner, and for each match of `test.include`. */
export const commandRunner: RunnerKind = {
  isParallel: false,
  emptyCoverageHint: EMPTY_HINT,
  variables: ["TZ", "LANG", "LC_ALL", "NODE_ENV", "NODE_OPTIONS", "PYTHONPATH", "GOFLAGS"],
  environment: (place) => Promise.resolve(programsOf(place)),
  open(context) {
    const { root, cwd, sources, owners, settings } = context;
    const reading = { root, base: cwd, projectFiles: new ProjectFiles(root, sources) };
    context.observed(undefined, { variables: platform.shellVariables(settings.command ?? "") });
    const included = settings.include.flatMap((glob) => {
      const tests = expandGlobs(root, [glob]);
      if (tests.length === 0) context.notice(`No file matches "${glob}" of test.include.`);
      return tests;
    });
    return Promise.resolve({
      tests: sortedPaths([...owners, ...included]),
      plan: (tests) => tests.map((test) => batchOf(test, context, reading)),
    });
  },
};

function batchOf(test: string, context: RunnerContext, reading: ArtifactOptions): Batch {
  const { root, cwd, reports, settings: { command = "", coverage = "" } } = context;
  const slug = slugOf(test);
  const tmp = join(context.scratch, slug);
  const values = { test: testArgument(context, test), test_abs: join(root, test), slug, project_root: root, tmp };
  const artifact = guardArtifact(root, expand(coverage, { ...values, test }, (path, value) => path + value), reports);
  return {
    tests: [test],
    resource: artifact,
    async run({ signal, started, finished }) {
      using cleanup = new DisposableStack();
      if (`${command} ${coverage}`.includes("{tmp}")) {
        Deno.mkdirSync(tmp);
        cleanup.defer(() => remove(tmp));
      }
      // Guarded again, because an earlier test may have put a link on the way.
      cleanup.use(await claimArtifact(root, guardArtifact(root, artifact, reports), signal));

      started(test);
      const since = performance.now();
      const line = expand(command, { ...values, coverage: artifact }, platform.shellAppend);
      const exit = await launch({ command: shellCommand(line), cwd, signal });
      const result = { test, durationMs: performance.now() - since, cases: [] };
      const output = outputOf(exit);
      if (exit.code !== 0) finished({ ...result, outcome: "fail", output: failureOutput(exit) });
      else if (!signal.aborted) {
        const files = await measure(test, artifact, reading);
        if (typeof files === "string") finished({ ...result, outcome: "error", output: `${files}\n${output}`.trim() });
        else {
          context.measured(test, files);
          context.observed(test, {});
          finished({ ...result, outcome: "pass", output: "" });
        }
      }
      return output;
    },
  };
}

/** Fills placeholders in one pass, so that a value is never searched for more of them. */
function expand(
  template: string,
  values: Record<string, string>,
  append: (text: string, value: string) => string,
): string {
  return template.split(/\{(\w+)\}/).reduce((text, part, index) => {
    if (index % 2 === 0) return text + part;
    return Object.hasOwn(values, part) ? append(text, values[part]!) : `${text}{${part}}`;
  });
}

/** The lines in a job's artifact, or why there are none. */
async function measure(test: string, artifact: string, reading: ArtifactOptions): Promise<Measurement | string> {
  const empty = (reason: string): string =>
    `Coverage artifact for test [${test}] did not contain executable source coverage.\n${reason}\n${EMPTY_HINT}`;
  if (!exists(artifact)) return empty(`Nothing was written to ${artifact}`);
  try {
    const { files } = await readArtifact(artifact, reading);
    const hasCode = files.values().some(({ executableCount }) => executableCount > 0);
    return hasCode ? files : empty(`No source in ${artifact} has an executable line`);
  } catch (error) {
    if (!(error instanceof ParityError)) throw error;
    return error instanceof EmptyCoverageError ? empty(error.message) : `${error.message}\n${error.hint ?? ""}`.trim();
  }
}
