import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Measurement } from "../../coverage/model.ts";
import { type Exit, outputOf } from "../../execution/launch.ts";
import { ParityError } from "../../system/errors.ts";
import { isInstalledPackages } from "../../system/files.ts";
import { projectPath } from "../../system/paths.ts";
import { measurer } from "../measurer.ts";
import type { FileJob } from "../process_per_file.ts";
import type { RunnerContext } from "../runner.ts";
import type { Package } from "./configs.ts";
import { launchDeno, pathsOf } from "./deno_process.ts";

/** Gives the function that turns a test's raw profiles into lines, through `deno coverage`. */
export function profileReader(
  context: RunnerContext,
  packages: readonly Package[],
  hasChosenConfig: boolean,
): (job: FileJob) => Promise<Measurement> {
  const cwd = hasChosenConfig ? folderWithConfig(context, packages) : context.cwd;
  // The default exclusion is any name that ends in "test.ts", which also drops a source such as latest.ts.
  const flags = ["--lcov", "--exclude=/\\.parity/.*/trace_hook\\.js$", ...bypassThresholds(context, packages)];
  const measure = measurer(context);
  return async (job) => {
    const { profiles, lcov } = pathsOf(job);
    const exit = await launchDeno(["coverage", profiles, `--output=${lcov}`, ...flags], cwd, job);
    const isEmpty = /No covered files included|No coverage files found/.test(exit.stderr);
    if ((exit.code !== 0 && !isEmpty) || skipsSource(exit, context)) {
      throw new ParityError(`Cannot read the coverage of test [${job.test}]`, { hint: outputOf(exit) });
    }
    // Deno leaves out only the packages that it installed itself.
    return new Map(
      [...isEmpty ? [] : await measure(lcov)].filter(([path]) => !path.split("/").some(isInstalledPackages)),
    );
  };
}

/** `deno coverage` has no `--config`, yet finds transpiled code only under the options that produced it. */
function folderWithConfig({ scratch }: RunnerContext, packages: readonly Package[]): string {
  const compilerOptions = Object.assign({}, ...packages.toReversed().map(({ config }) => config.compilerOptions));
  Deno.writeTextFileSync(join(scratch, "deno.json"), JSON.stringify({ compilerOptions }));
  return scratch;
}

/** Deno only warns when it leaves a file out. */
function skipsSource({ stderr }: Exit, { root, sources }: RunnerContext): boolean {
  return stderr.matchAll(/Missing transpiled source code for: "(file:[^"]+)"/g)
    .some(([, url]) => sources.includes(projectPath(root, fileURLToPath(url!)) ?? ""));
}

function bypassThresholds({ notice }: RunnerContext, packages: readonly Package[]): string[] {
  const thresholds = packages.flatMap(({ config }) => Object.entries(config.coverage?.thresholds ?? {}));
  if (thresholds.length === 0) return [];
  const listed = thresholds.map(([metric, percent]) => `${metric} ${percent}%`).join(", ");
  notice(`The coverage thresholds of deno.json are not applied: ${listed}`);
  return ["--threshold=0"];
}
