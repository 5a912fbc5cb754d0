import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Exit } from "../../execution/launch.ts";
import { projectPath } from "../../system/paths.ts";
import { type Arguments, refuseOptions, splitArguments } from "../arguments.ts";
import { casesIn, junitIn } from "../junit_cases.ts";
import { type FileJob, processPerFile } from "../process_per_file.ts";
import type { Runner, RunnerContext, RunnerKind } from "../runner.ts";
import { findPackages } from "./configs.ts";
import { launchDeno, pathsOf } from "./deno_process.ts";
import { discoverPlainly } from "./discovery.ts";
import { listTests } from "./listing.ts";
import { GRANTING_OPTIONS, permissionAdvice, permissionFlags } from "./permissions.ts";
import { profileReader } from "./profiles.ts";

const TAKES_VALUE =
  /^(-c|-L|--(config|log-level|filter|reporter|retry|repeats|ext|import|import-map|lock|cert|location|seed|preload|require|conditions|min-dep-age|node-modules-linker|inspect-publish-uid))$/;
const UNUSABLE_OPTIONS = /^--(coverage.*|clean|junit-path|watch|no-run|doc|shard|changed|related)$/;

/** Runs `deno test` once for each test file. */
export const denoRunner: RunnerKind = {
  // Deno runs one file at a time unless it is told otherwise.
  isParallel: false,
  enforcesPermissions: true,
  emptyCoverageHint: "Check that the tests import the project's sources.",
  open,
};

async function open(context: RunnerContext): Promise<Runner> {
  const { root, cwd } = context;
  const args = readArguments(context.settings.args);
  // Discovery has applied --ignore. One that matches nothing still sets aside the config's `exclude`, as the user's did.
  const options = args.options.flatMap(({ name, words }) => name === "--ignore" ? ["--ignore=**/.parity"] : words);
  const flags = [...permissionFlags(context), ...options];
  const packages = await findPackages(cwd, args);
  const files = discoverPlainly(cwd, args, packages) ?? await listTests(context, args);
  const hasChosenConfig = args.options.some(({ name }) => ["-c", "--config", "--no-config"].includes(name));
  const measure = profileReader(context, packages, hasChosenConfig);

  const run = (job: FileJob): Promise<Exit> => {
    const { profiles } = pathsOf(job);
    // As a path, a name with `*` or `?` would be a glob.
    const file = pathToFileURL(join(root, job.test)).href;
    const reporting = [`--coverage=${profiles}`, "--coverage-raw-data-only", `--junit-path=${junitIn(job.folder)}`];
    return launchDeno(["test", file, ...reporting, ...flags, ...args.rest], cwd, job);
  };
  return {
    tests: files.flatMap((path) => projectPath(root, path) ?? []),
    plan: processPerFile(context, { run, cases: ({ folder }) => casesIn(folder), measure, advice: permissionAdvice }),
  };
}

function readArguments(words: readonly string[]): Arguments {
  const args = splitArguments(words, (name) => TAKES_VALUE.test(name));
  refuseOptions(args, GRANTING_OPTIONS, "Grant permissions in test.permissions, as in { read: true, env: [TZ] }.");
  refuseOptions(args, UNUSABLE_OPTIONS, "Remove it: Parity runs each test file once, and collects its reports itself.");
  return args;
}
