import { join } from "node:path";
import { NODE_VARIABLES, nodeEnvironment } from "../javascript/environment.ts";
import { type Framework, type HookedRun, openFramework } from "../javascript/framework.ts";
import { TESTS_FAILED } from "../javascript/hooks/outcomes.mjs";
import { writeHooks } from "../javascript/node_process.ts";
import { requirePackage } from "../javascript/project_install.ts";
import { SHARED_HOOKS } from "../javascript/shared_hooks.ts";
import type { RunnerContext, RunnerKind } from "../runner.ts";
import coverage from "./hooks/coverage.mjs" with { type: "text" };
import main from "./hooks/main.mjs" with { type: "text" };
import reporter from "./hooks/reporter.mjs" with { type: "text" };
import trace from "./hooks/trace.cjs" with { type: "text" };
import tracePolicy from "./hooks/trace_policy.cjs" with { type: "text" };
import tracing from "./hooks/tracing.mjs" with { type: "text" };
import v8Lines from "./hooks/v8_lines.mjs" with { type: "text" };
import { nodeFlags } from "./node_flags.ts";

/** The hooks use internals, so they serve only the major versions that they were compared on. */
const HOOKED_MAJORS = [29, 30];

const HOOKS = {
  ...SHARED_HOOKS,
  "jest/hooks/coverage.mjs": coverage,
  "jest/hooks/main.mjs": main,
  "jest/hooks/reporter.mjs": reporter,
  "jest/hooks/trace.cjs": trace,
  "jest/hooks/trace_policy.cjs": tracePolicy,
  "jest/hooks/tracing.mjs": tracing,
  "jest/hooks/v8_lines.mjs": v8Lines,
};

/** Runs the project's own Jest. See docs/runners/jest.md. */
export const jestRunner: RunnerKind = {
  isParallel: true,
  emptyCoverageHint:
    "Check that collectCoverageFrom and coveragePathIgnorePatterns in Jest's config leave the sources in.",
  variables: NODE_VARIABLES,
  environment: (place) => nodeEnvironment(place, "jest"),
  open: async (context) => await openFramework(jestIn(context), context),
};

function jestIn(context: RunnerContext): Framework {
  const { cwd, scratch, workers } = context;
  const args = withoutExitCode(context.settings.args);
  const { folder, version, major } = requirePackage(cwd, "jest");
  const program = join(folder, "bin", "jest.js");
  const flags = nodeFlags(cwd);
  // Jest refuses a second word on these.
  const unlessGiven = (given: RegExp, flag: string): string[] => args.some((arg) => given.test(arg)) ? [] : [flag];
  // A handle that a test leaves open would keep Jest alive for ever.
  const run = [...args, "--coverage", "--forceExit", ...unlessGiven(/^(-b$|--bail)/, "--bail=0")];
  return {
    name: "Jest",
    obstacle: HOOKED_MAJORS.includes(major) ? undefined : `Jest ${version} is not a version that Parity knows`,
    singleRun(): HookedRun {
      const hooks = join(writeHooks(scratch, HOOKS), "jest", "hooks");
      const limit = unlessGiven(/^(-i$|-w|--run-?in-?band|--max-?workers)/i, `--maxWorkers=${workers}`);
      return {
        tracer: join(hooks, "trace.cjs"),
        args: [
          ...[...flags, join(hooks, "main.mjs"), program, ...run, ...context.settings.workers ? limit : []],
          // A verbose Jest prints a test's logs at once, and does not hand them to reporters.
          ...["--verbose=false", "--reporters=summary", `--reporters=${join(hooks, "reporter.mjs")}`],
          `--testFailureExitCode=${TESTS_FAILED}`,
        ],
      };
    },
    list: () => [...flags, program, ...args, "--listTests", "--json"],
    oneFile: (test, tmp) => [
      ...flags,
      ...[program, ...run, "--coverageReporters=lcovonly", `--coverageDirectory=${join(tmp, "coverage")}`],
      ...["--coverageThreshold={}", "--json", `--outputFile=${join(tmp, "results.json")}`, "--runTestsByPath", test],
    ],
  };
}

/** Parity sets this option itself. */
function withoutExitCode(args: readonly string[]): string[] {
  const option = /^--test-?failure-?exit-?code$/i;
  return args.filter((arg, index) => !option.test(arg.split("=")[0]!) && !option.test(args[index - 1] ?? ""));
}
