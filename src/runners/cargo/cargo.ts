import { basename, join } from "node:path";
import { type Exit, launch } from "../../execution/launch.ts";
import { type CaseResult, isFailure } from "../../execution/results.ts";
import { ParityError } from "../../system/errors.ts";
import { platform } from "../../system/platform/platform.ts";
import { type FileJob, processPerFile } from "../process_per_file.ts";
import type { RunnerKind } from "../runner.ts";
import { build, type TestBinary } from "./build.ts";
import { CompiledInputs, sharedInputs } from "./inputs.ts";
import { casesIn, hasRunAnything, isCutShort, type Run, runsOf } from "./libtest.ts";
import { describeCompiler, openExporter, readCompiler } from "./llvm.ts";
import { readWorkspace } from "./workspace.ts";

/** What cargo, rustc and the test harness read. */
const VARIABLES = `TZ LANG LC_ALL RUSTFLAGS CARGO_ENCODED_RUSTFLAGS CARGO_BUILD_RUSTFLAGS RUSTC_BOOTSTRAP RUST_MIN_STACK
  RUST_BACKTRACE RUST_LIB_BACKTRACE RUST_TEST_THREADS`.split(/\s+/);

/** Builds once with coverage, then starts the test binaries directly, once for each test file. */
export const cargoRunner: RunnerKind = {
  isParallel: false,
  emptyCoverageHint: "Check that the sources belong to members of the workspace, and that a test calls them.",
  variables: VARIABLES,
  environment: describeCompiler,
  async open(context) {
    if (!platform.isUnix) {
      throw new ParityError(`Cannot use the cargo runner on ${platform.name}: its compiler wrapper is a shell script`, {
        hint: "Run Parity in WSL, or set test.command to run cargo llvm-cov.",
      });
    }
    const [compiler, workspace] = await Promise.all([readCompiler(context), readWorkspace(context)]);
    const built = await build(context, compiler.host, workspace.packageChoice);
    const { binaries, programs } = built;
    const inputs = new CompiledInputs(context.root, workspace, built);
    context.observed(undefined, sharedInputs(context, workspace));
    const exportLines = await openExporter(context, compiler, binaries[0]?.env ?? Deno.env.toObject());
    const all: Run[] = [];
    for (const binary of binaries) all.push(...await runsOf(context, binary, workspace.root));
    // A file has several runs if a library and a program both include it.
    const runs = Map.groupBy(all, ({ test }) => test);
    const binariesOf = (test: string): TestBinary[] => runs.get(test)!.map(({ binary }) => binary);
    const unread = new Set([...binaries.map(({ path }) => path), ...programs]);

    return {
      tests: [...runs.keys()],
      plan: processPerFile(context, {
        run: (job) => runFile(runs.get(job.test)!, job),
        cases: (_, { cases }) => cases,
        observeFailure: ({ test }) => context.observed(test, inputs.of(binariesOf(test))),
        async measure({ test, folder }) {
          const objects = [...binariesOf(test).map(({ path }) => path), ...programs];
          for (const object of objects) unread.delete(object);
          const lines = await exportLines(folder, objects);
          context.measured(test, lines);
          context.observed(test, inputs.of(binariesOf(test), lines));
        },
      }),
      measureUnloaded() {
        if (unread.size === 0) return Promise.resolve(new Map());
        return exportLines(Deno.makeTempDirSync({ dir: context.scratch }), [...unread]);
      },
    };
  },
};

async function runFile(
  runs: readonly Run[],
  { folder, signal }: FileJob,
): Promise<Exit & { cases?: CaseResult[] }> {
  let exit: Exit = { code: 0, stdout: "", stderr: "" };
  const cases: CaseResult[] = [];
  for (const { test, binary: { path, cwd, env }, args } of runs) {
    // With %m, all processes of one binary add to the same file.
    const profiled = { ...env, LLVM_PROFILE_FILE: join(folder, "%m.profraw") };
    exit = await launch({ command: [path, ...args], cwd, env: profiled, signal });
    const own = casesIn(exit.stdout);
    cases.push(...own);
    if (exit.code !== 0) {
      // A crash names no case, and neither does a harness of the test's own.
      if (!own.some(isFailure)) cases.push({ name: basename(test, ".rs"), outcome: "fail" });
      break;
    }
    if (isCutShort(exit.stdout)) return exit;
    if (hasRunAnything(exit.stdout) && !own.some(({ outcome }) => outcome === "pass")) {
      cases.push({ name: basename(test, ".rs"), outcome: "pass" });
    }
  }
  return { ...exit, cases };
}
