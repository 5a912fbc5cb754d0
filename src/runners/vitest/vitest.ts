import { basename, join } from "node:path";
import { ParityError } from "../../system/errors.ts";
import { escapeGlob } from "../../system/globs.ts";
import { NODE_VARIABLES, nodeEnvironment } from "../javascript/environment.ts";
import { type Framework, type HookedRun, openFramework } from "../javascript/framework.ts";
import { plainOutput, writeHooks } from "../javascript/node_process.ts";
import { installCommand, requirePackage } from "../javascript/project_install.ts";
import { SHARED_HOOKS } from "../javascript/shared_hooks.ts";
import type { RunnerContext, RunnerKind } from "../runner.ts";
import blame from "./hooks/blame.mjs" with { type: "text" };
import coverage from "./hooks/coverage.mjs" with { type: "text" };
import crashes from "./hooks/crashes.mjs" with { type: "text" };
import reporter from "./hooks/reporter.mjs" with { type: "text" };
import scheduling from "./hooks/scheduling.mjs" with { type: "text" };
import traceMain from "./hooks/trace_main.cjs" with { type: "text" };
import traceWorker from "./hooks/trace_worker.cjs" with { type: "text" };
import tracing from "./hooks/tracing.mjs" with { type: "text" };
import v8Tables from "./hooks/v8_tables.mjs" with { type: "text" };

/** The hooks use internals, so they serve only the major versions that they were compared on. */
const HOOKED_MAJORS = [4, 5];

const HOOKS = {
  ...SHARED_HOOKS,
  "vitest/hooks/blame.mjs": blame,
  "vitest/hooks/coverage.mjs": coverage,
  "vitest/hooks/crashes.mjs": crashes,
  "vitest/hooks/reporter.mjs": reporter,
  "vitest/hooks/scheduling.mjs": scheduling,
  "vitest/hooks/trace_main.cjs": traceMain,
  "vitest/hooks/trace_worker.cjs": traceWorker,
  "vitest/hooks/tracing.mjs": tracing,
  "vitest/hooks/v8_tables.mjs": v8Tables,
};

/** Runs the project's own Vitest. See docs/runners/vitest.md. */
export const vitestRunner: RunnerKind = {
  isParallel: true,
  emptyCoverageHint: "Check that coverage.include and coverage.exclude in Vitest's config leave the sources in.",
  variables: [...NODE_VARIABLES, "UPDATE_SNAPSHOT"],
  environment: (place) => nodeEnvironment(place, "vitest"),
  open: async (context) => await openFramework(vitestIn(context), context),
};

function vitestIn({ cwd, scratch, settings }: RunnerContext): Framework {
  const { folder, version, major } = requirePackage(cwd, "vitest", ["@vitest/coverage-v8"]);
  const program = join(folder, "vitest.mjs");
  // Vitest refuses `--coverage` beside `--coverage.KEY`, and empties its reports directory before a run.
  const args = settings.args.filter((arg) => !/^--coverage(\.enabled)?(=true)?$/.test(arg));
  const run = (tmp: string): string[] => [
    ...[program, "run", ...args],
    ...["--coverage.enabled", `--coverage.reportsDirectory=${join(tmp, "coverage")}`],
  ];
  return {
    name: "Vitest",
    obstacle: HOOKED_MAJORS.includes(major) ? undefined : `Vitest ${version} is not a version that Parity knows`,
    singleRun(tmp): HookedRun {
      const hooks = join(writeHooks(scratch, HOOKS), "vitest", "hooks");
      return {
        args: [...run(tmp), `--reporter=${join(hooks, "reporter.mjs")}`],
        tracer: join(hooks, "trace_main.cjs"),
      };
    },
    list: (file) => [program, "list", ...args, "--filesOnly", `--json=${file}`],
    oneFile: (test, tmp, allTests) => [
      ...run(tmp),
      ...["--coverage.reporter=lcovonly", "--coverage.thresholds=", "--reporter=default", "--reporter=json"],
      `--outputFile.json=${join(tmp, "results.json")}`,
      ...namesakesOf(test, allTests).map((other) => `--exclude=${escapeGlob(other)}`),
      test,
    ],
    missingPackage(exit): ParityError | undefined {
      const name = exit.code ? plainOutput(exit).match(/MISSING DEPENDENCY +Cannot find dependency '(.+)'/)?.[1] : "";
      if (!name) return undefined;
      const wanted = name.startsWith("@vitest/") ? `${name}@${version}` : name;
      const hint = `Install it with: ${installCommand(cwd, [wanted])}`;
      return new ParityError(`Vitest needs the package "${name}", which is not installed in ${cwd}`, { hint });
    },
  };
}

/** The other tests that Vitest would run too, since it takes even an absolute filter as part of a name. */
function namesakesOf(test: string, allTests: readonly string[]): string[] {
  const part = basename(test).toLowerCase();
  return allTests.filter((other) => other !== test && other.toLowerCase().includes(part));
}
