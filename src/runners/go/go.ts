import { delimiter, join } from "node:path";
import type { Measurement } from "../../coverage/model.ts";
import { type Exit, launch } from "../../execution/launch.ts";
import type { CaseResult } from "../../execution/results.ts";
import { shortened } from "../../output/wording.ts";
import { isFile } from "../../system/files.ts";
import { measurer } from "../measurer.ts";
import { type FileJob, processPerFile } from "../process_per_file.ts";
import type { RunnerContext, RunnerKind } from "../runner.ts";
import { TestBinaries } from "./binaries.ts";
import { BinaryContents } from "./contents.ts";
import { listFlags, splitFlags } from "./flags.ts";
import { observationOf, testLogIn } from "./observation.ts";
import { type GoPackage, listPackages } from "./packages.ts";
import { casesIn, readable } from "./test_output.ts";
import { describeToolchain, readSettings, VARIABLES } from "./toolchain.ts";
import { measureUntested } from "./untested.ts";

/** The cases are read from the output, so more of it is kept than is shown. */
const OUTPUT_LIMIT = 16 * 1024 * 1024;
const SHOWN_LENGTH = 256 * 1024;

/** Compiles each package once, and starts its binary once for each test file, with that file's functions. */
export const goRunner: RunnerKind = {
  isParallel: true,
  emptyCoverageHint: "Go measures only the package under test. To measure others, add -coverpkg=./... to test.args.",
  variables: VARIABLES,
  environment: describeToolchain,
  async open(context) {
    const { GOFLAGS, GOROOT, GOVERSION, GOWORK } = await readSettings(context);
    const workspace = GOWORK && GOWORK !== "off" ? GOWORK : join(context.cwd, "go.work");
    context.observed(undefined, { files: [workspace] });
    const flags = splitFlags(context.settings.args, GOFLAGS);
    const packages = await listPackages(context, flags);
    noteNamesakes(context, packages);
    const packageOf = new Map(packages.flatMap((found) => [...found.tests.keys()].map((test) => [test, found])));
    const binaries = new TestBinaries(context, flags.build, packages);
    const contents = new BinaryContents(context, listFlags(flags));
    const measure = measurer(context);
    const PATH = [join(GOROOT, "bin"), Deno.env.get("PATH")].join(delimiter);
    const observe = ({ test, folder }: FileJob, lines: Measurement = new Map()): void => {
      const found = packageOf.get(test)!;
      const known = contents.of(found);
      if (known) context.observed(test, observationOf(known, { root: context.root, cwd: found.folder, folder, lines }));
    };

    const planFiles = processPerFile(context, {
      async run(job): Promise<Exit & { cases?: CaseResult[] }> {
        const found = packageOf.get(job.test)!;
        const failure = binaries.failureOf(found);
        if (failure) return failure;
        const command = [binaries.pathOf(found), ...ownFlags(found, job), ...flags.run];
        const env = { PATH, GOCOVERDIR: job.folder };
        const exit = await launch({ command, cwd: found.folder, env, signal: job.signal, outputLimit: OUTPUT_LIMIT });
        return {
          code: exit.code,
          cases: casesIn(exit.stdout),
          stdout: readable(exit.stdout).slice(-SHOWN_LENGTH),
          stderr: exit.stderr.slice(-SHOWN_LENGTH),
        };
      },
      cases: (_, { cases }) => cases,
      observeFailure: observe,
      async measure(job) {
        // A TestMain may decide to run nothing.
        const lines = isFile(profileOf(job)) ? await measure(profileOf(job)) : undefined;
        if (lines) context.measured(job.test, lines);
        observe(job, lines);
      },
    });
    return {
      tests: [...packageOf.keys()],
      async plan(tests, workers) {
        const wanted = tests.map((test) => packageOf.get(test)!);
        await Promise.all([binaries.build(wanted), contents.list(wanted)]);
        // `go test` overlaps packages, but never the files of one, which may share a port or a folder.
        const batches = await planFiles(tests, workers);
        return batches.map((batch) => ({ ...batch, resource: packageOf.get(batch.tests[0]!)!.folder }));
      },
      async checkTypes(tests) {
        const wanted = tests.map((test) => packageOf.get(test)!);
        await binaries.build(wanted);
        return !wanted.some((found) => binaries.failureOf(found));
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
  const outputs = [
    `gocoverdir=${job.folder}`,
    `coverprofile=${profileOf(job)}`,
    `testlogfile=${testLogIn(job.folder)}`,
  ];
  return ["paniconexit0", "v=test2json", functions, ...outputs].map((flag) => `-test.${flag}`);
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
