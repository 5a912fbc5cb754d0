import { delimiter, join } from "node:path";
import { launch } from "../../execution/launch.ts";
import type { CaseResult } from "../../execution/results.ts";
import { shortened } from "../../output/wording.ts";
import { isFile } from "../../system/files.ts";
import { ask } from "../ask.ts";
import { measurer } from "../measurer.ts";
import { type FileJob, processPerFile } from "../process_per_file.ts";
import type { RunnerContext, RunnerKind } from "../runner.ts";
import { TestBinaries } from "./binaries.ts";
import { splitFlags } from "./flags.ts";
import { type GoPackage, listPackages } from "./packages.ts";
import { casesIn, readable } from "./test_output.ts";
import { measureUntested } from "./untested.ts";

/** The cases are read from the output, so more of it is kept than is shown. */
const OUTPUT_LIMIT = 16 * 1024 * 1024;
const SHOWN_LENGTH = 256 * 1024;

/** Compiles each package once, and starts its binary once for each test file, with that file's functions. */
export const goRunner: RunnerKind = {
  isParallel: true,
  emptyCoverageHint: "Go measures only the package under test. To measure others, add -coverpkg=./... to test.args.",
  async open(context) {
    const { GOFLAGS, GOROOT, GOVERSION } = JSON.parse(
      await ask(context, {
        command: ["go", "env", "-json", "GOFLAGS", "GOROOT", "GOVERSION"],
        failure: `Cannot run go in ${context.cwd}`,
        install: "Install Go 1.22 or later from https://go.dev/dl/",
      }),
    );
    const flags = splitFlags(context.settings.args, GOFLAGS);
    const packages = await listPackages(context, flags);
    noteNamesakes(context, packages);
    const packageOf = new Map(packages.flatMap((found) => [...found.tests.keys()].map((test) => [test, found])));
    const binaries = new TestBinaries(context, flags.build, packages);
    const measure = measurer(context);
    const cases = new WeakMap<FileJob, CaseResult[]>();
    const PATH = [join(GOROOT, "bin"), Deno.env.get("PATH")].join(delimiter);

    const planFiles = processPerFile(context, {
      async run(job) {
        const found = packageOf.get(job.test)!;
        const failure = binaries.failureOf(found);
        if (failure) return failure;
        const command = [binaries.pathOf(found), ...ownFlags(found, job), ...flags.run];
        const env = { PATH, GOCOVERDIR: job.folder };
        const exit = await launch({ command, cwd: found.folder, env, signal: job.signal, outputLimit: OUTPUT_LIMIT });
        cases.set(job, casesIn(exit.stdout));
        return {
          ...exit,
          stdout: readable(exit.stdout).slice(-SHOWN_LENGTH),
          stderr: exit.stderr.slice(-SHOWN_LENGTH),
        };
      },
      cases: (job) => cases.get(job),
      async measure(job) {
        // A TestMain may decide to run nothing.
        if (isFile(profileOf(job))) context.measured(job.test, await measure(profileOf(job)));
      },
    });
    return {
      tests: [...packageOf.keys()],
      async plan(tests, workers) {
        await binaries.build(tests.map((test) => packageOf.get(test)!));
        // `go test` overlaps packages, but never the files of one, which may share a port or a folder.
        const batches = await planFiles(tests, workers);
        return batches.map((batch) => ({ ...batch, resource: packageOf.get(batch.tests[0]!)!.folder }));
      },
      measureUnloaded: () => measureUntested(context, packages, { flags, version: GOVERSION }),
    };
  },
};

function profileOf({ folder }: FileJob): string {
  return join(folder, "cover.out");
}

function ownFlags(found: GoPackage, job: FileJob): string[] {
  const functions = `run=^(${found.tests.get(job.test)!.join("|")})$`;
  return ["paniconexit0", "v=test2json", functions, `gocoverdir=${job.folder}`, `coverprofile=${profileOf(job)}`]
    .map((flag) => `-test.${flag}`);
}

function noteNamesakes(context: RunnerContext, packages: readonly GoPackage[]): void {
  const shared = packages.flatMap(({ importPath, tests }) =>
    [...Map.groupBy([...tests.values()].flat(), (name) => name)]
      .filter(([, all]) => all.length > 1).map(([name]) => `${importPath}.${name}`)
  );
  if (shared.length === 0) return;
  const names = shortened(shared, 3).join(", ");
  context.notice(
    `Go runs namesakes in a package and its _test package together, so both files get their lines: ${names}.`,
  );
}
