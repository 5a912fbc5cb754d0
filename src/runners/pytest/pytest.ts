import { join } from "node:path";
import { ParityError } from "../../system/errors.ts";
import { projectPath } from "../../system/paths.ts";
import { HookListener } from "../hook_listener.ts";
import type { Runner, RunnerContext, RunnerKind } from "../runner.ts";
import { Slots } from "../slots.ts";
import { describeSources, planBatches, type Run } from "./batches.ts";
import { discover } from "./discovery.ts";
import { findEnvironment } from "./environment.ts";
import { writeHooks } from "./hook_files.ts";
import { HookProcess } from "./hook_process.ts";
import { describeInstalled, VARIABLES } from "./installed.ts";
import { sourceFoldersOf } from "./layout.ts";
import { Observations } from "./observations.ts";
import type { FoundFile } from "./protocol.ts";

/** Runs each pytest file in a fork of one prepared process, under coverage.py. See docs/runners/pytest.md. */
export const pytestRunner: RunnerKind = {
  isParallel: false,
  emptyCoverageHint: "Check source and omit in the coverage config, and that the tests import the project's own " +
    "files, not an installed copy: pip install -e .",
  variables: VARIABLES,
  environment: describeInstalled,
  open,
};

async function open(context: RunnerContext): Promise<Runner> {
  const installation = {
    context,
    environment: findEnvironment(context),
    script: writeHooks(join(context.scratch, "hooks")),
    sourceFolders: sourceFoldersOf(context.root, context.sources),
  };
  const first = new HookProcess(installation);
  const { setup, files, configs } = await discover(first, installation);
  const outside = files.find(({ path }) => projectPath(context.root, path) === undefined);
  // A new process for each test must not have imported pytest before it starts to measure.
  const waiting = setup.method === "process" || outside ? (await first.close(), []) : [first];
  if (outside) {
    throw new ParityError(`pytest collects ${outside.path}, which is outside the project`, {
      hint: "Check testpaths and test.args. With --pyargs, install the project with pip install -e .",
    });
  }

  context.observed(undefined, { files: configs });

  let hasNoticed = false;
  const run: Run = {
    context,
    setup,
    files: new Map(files.map((file) => [testOf(context.root, file), file])),
    listener: new HookListener(context),
    observations: new Observations(context.root),
    lanes: new Slots(),
    hasDescribedAll: false,
    takeProcess: () => waiting.pop() ?? new HookProcess(installation),
    noticeUnshared(message): void {
      if (!hasNoticed) context.notice(message);
      hasNoticed = true;
    },
  };
  return {
    tests: [...run.files.keys()],
    plan: (tests, workers) => planBatches(run, tests, workers),
    measureUnloaded: () => describeSources(run),
    close: () => first.close(),
  };
}

/** A file is a test or a source, never both, so a module's doctests get a name of their own. */
function testOf(root: string, { path, isDoctest }: FoundFile): string {
  return projectPath(root, path) + (isDoctest ? "::doctest" : "");
}
