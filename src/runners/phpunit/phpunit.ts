import { shortened } from "../../output/wording.ts";
import { projectPath } from "../../system/paths.ts";
import type { RunnerContext, RunnerKind } from "../runner.ts";
import { configCandidates, readArguments, type Selection } from "./arguments.ts";
import { ForkingMethod } from "./forking.ts";
import { composerFolders, inspect, type Installation, type PhpunitConfig } from "./installation.ts";
import { describeInstalled, VARIABLES } from "./installed.ts";
import { invocationOf } from "./invocation.ts";
import { Observer } from "./observation.ts";
import { plainMethod } from "./plain.ts";

/** The major versions with which the forking hook is tested. It relies on their internals. */
const FORKED_MAJORS = [9, 11];

export const phpunitRunner: RunnerKind = {
  isParallel: false,
  emptyCoverageHint:
    "Check the coverage filter in phpunit.xml. Tests that cover nothing or assert nothing give no lines.",
  variables: VARIABLES,
  environment: describeInstalled,
  async open(context) {
    const selection = readArguments(context.settings.args, context.cwd);
    const installation = await inspect(context, selection.configFile);
    const tests = testsOf(context, installation.config, selection);
    const invocation = invocationOf(context, installation, selection);
    const observer = new Observer(context, installation.autoloader);
    const { bootstrap } = installation.config;
    context.observed(undefined, {
      modules: bootstrap ? [bootstrap] : [],
      files: [...configCandidates(selection.configFile), ...composerFolders(context).map(({ manifest }) => manifest)],
    });
    const obstacle = obstacleToForking(installation);
    if (obstacle) {
      context.notice(`Starting one PHP process for each test file, which is slower, because ${obstacle}.`);
      return { tests, ...plainMethod(context, invocation, observer) };
    }
    const { plan, measureUnloaded } = new ForkingMethod(context, invocation, observer, installation.autoloader);
    return { tests, plan, measureUnloaded };
  },
};

function obstacleToForking({ isPest, version, canFork }: Installation): string | undefined {
  if (isPest) return "Pest runs through its own script";
  if (!FORKED_MAJORS.includes(Number.parseInt(version))) return `forking is not tested with PHPUnit ${version}`;
  return canFork ? undefined : "PHP lacks the pcntl extension";
}

function testsOf(context: RunnerContext, config: PhpunitConfig, selection: Selection): string[] {
  const wanted = selection.suites.length > 0 ? selection.suites : config.defaultSuite?.split(",");
  const suites = config.suites.filter(({ name }) =>
    (wanted?.includes(name) ?? true) && !selection.excludedSuites.includes(name)
  );
  const kinds = new Map(
    suites.flatMap(({ classes }) => Object.entries(classes)).map((
      [path, kind],
    ) => [projectPath(context.root, path), kind]),
  );
  const idle = context.owners.filter((owner) => kinds.get(owner) === "abstract");
  if (idle.length > 0) {
    context.notice(`An abstract test class never runs, so it covers nothing: ${shortened(idle, 3).join(", ")}.`);
  }
  return [...kinds].flatMap(([test, kind]) => kind === "abstract" ? [] : test ?? []);
}
