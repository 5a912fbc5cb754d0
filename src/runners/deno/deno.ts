import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { permissionAdvice, permissionFlags } from "../../execution/deno_flags.ts";
import type { Exit } from "../../execution/launch.ts";
import { projectPath } from "../../system/paths.ts";
import { type Arguments, refuseOptions, splitArguments } from "../arguments.ts";
import { installedPackages } from "../javascript/environment.ts";
import { casesIn, junitIn } from "../junit_cases.ts";
import { type FileJob, processPerFile } from "../process_per_file.ts";
import type { Runner, RunnerContext, RunnerKind } from "../runner.ts";
import { findPackages } from "./configs.ts";
import { denoVersion, launchDeno, pathsOf } from "./deno_process.ts";
import { discoverPlainly } from "./discovery.ts";
import { listTests } from "./listing.ts";
import { openRecorder } from "./recorder.ts";
import { checkTypes } from "./type_check.ts";

const TAKES_VALUE =
  /^(-c|-L|--(config|log-level|filter|reporter|retry|repeats|ext|import|import-map|lock|cert|location|seed|preload|require|conditions|min-dep-age|node-modules-linker|inspect-publish-uid))$/;
/** The options of `deno test` that grant what `test.permissions` governs, alone or in a cluster such as `-qA`. */
export const GRANTING_OPTIONS =
  /^(--allow-(all|read|write|net|env|run|sys|ffi)$|--permission-set$|-[a-zA-Z]*[APRWNES])/;
const UNUSABLE_OPTIONS = /^--(coverage.*|clean|junit-path|watch|no-run|doc|shard|changed|related)$/;
/** What Deno reads for itself, where its audit log does not show it. */
const VARIABLES = `TZ LANG LC_ALL NO_COLOR FORCE_COLOR NODE_OPTIONS DENO_V8_FLAGS DENO_COMPAT DENO_CONDITIONS
  DENO_NO_PACKAGE_JSON`.split(/\s+/);

/** Runs `deno test` once for each test file. */
export const denoRunner: RunnerKind = {
  // Deno runs one file at a time unless it is told otherwise.
  isParallel: false,
  enforcesPermissions: true,
  emptyCoverageHint: "Check that the tests import the project's sources.",
  variables: VARIABLES,
  environment: async (place) => ({ deno: await denoVersion(place), packages: installedPackages(place.cwd) }),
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
  const { preload, ...recording } = openRecorder(context, args, packages);

  const run = (job: FileJob): Promise<Exit> => {
    const { profiles, audit } = pathsOf(job);
    // As a path, a name with `*` or `?` would be a glob.
    const file = pathToFileURL(join(root, job.test)).href;
    const reporting = [`--coverage=${profiles}`, "--coverage-raw-data-only", `--junit-path=${junitIn(job.folder)}`];
    const command = ["test", file, ...reporting, `--preload=${pathToFileURL(preload)}`, ...flags, ...args.rest];
    return launchDeno(command, cwd, job, { env: { DENO_AUDIT_PERMISSIONS: audit } });
  };
  return {
    tests: files.flatMap((path) => projectPath(root, path) ?? []),
    plan: processPerFile(context, {
      run,
      cases: ({ folder }) => casesIn(folder),
      ...recording,
      advice: permissionAdvice,
    }),
    checkTypes: (tests) => checkTypes(context, args, tests),
  };
}

function readArguments(words: readonly string[]): Arguments {
  const args = splitArguments(words, (name) => TAKES_VALUE.test(name));
  refuseOptions(args, GRANTING_OPTIONS, "Grant permissions in test.permissions, as in { read: true, env: [TZ] }.");
  refuseOptions(args, UNUSABLE_OPTIONS, "Remove it: Parity runs each test file once, and collects its reports itself.");
  return args;
}
