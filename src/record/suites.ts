import { join } from "node:path";
import manifest from "../../deno.json" with { type: "json" };
import type { Config, Naming, TestSettings, Workers } from "../config/config.ts";
import { invalidConfig, TIMEOUT_MESSAGE, WORKERS_WANTED } from "../config/schema.ts";
import { nearest } from "../config/spelling.ts";
import type { Project } from "../impact/project.ts";
import { discoverSources, type StructureSources } from "../ownership/sources.ts";
import { commandRunner } from "../runners/command/command.ts";
import { confinementProblem, environmentOf } from "../runners/confined.ts";
import type { RunnerKind } from "../runners/runner.ts";
import { RUNNERS } from "../runners/runners.ts";
import { ParityError } from "../system/errors.ts";
import { isDirectory } from "../system/files.ts";
import { fingerprintOf } from "../system/hashes.ts";
import { sortedPaths } from "../system/paths.ts";
import type { TestOptions } from "./options.ts";

const EXAMPLE = `For example:

test:
  command: vendor/bin/phpunit --coverage-clover {coverage} {test}
  coverage: .parity/tmp/{slug}.xml

Or set test.runner to one of: ${Object.keys(RUNNERS).join(", ")}.`;

/** The structures that share one way of running tests. */
export interface Suite {
  readonly settings: TestSettings;
  readonly kind: RunnerKind;
  readonly workers: number;
  readonly timeoutSeconds: number;
  readonly sources: readonly string[];
  /** What decides which files are sources. */
  readonly scope: readonly unknown[];
  /** Each owner that exists, with the naming rules of its structure. */
  readonly owners: ReadonlyMap<string, Naming>;
  /** For the tests that own no source. */
  readonly naming: Naming;
}

/** Groups the structures by their `test` settings, and refuses settings that cannot run. */
export async function suitesOf(
  config: Config,
  options: TestOptions,
  discovered: readonly StructureSources[] = discoverSources(config, options),
): Promise<Suite[]> {
  if (options.timeout !== undefined && !(options.timeout > 0)) throw new ParityError(TIMEOUT_MESSAGE);
  if (options.retries !== undefined && !(Number.isInteger(options.retries) && options.retries >= 0)) {
    throw new ParityError(`The number of retries must be a whole number, 0 or more, not ${options.retries}`);
  }
  if (config.structures.length === 0) await kindOf(config, config.test);
  const suites: Suite[] = [];
  for (const members of Map.groupBy(discovered, ({ structure }) => JSON.stringify(structure.test)).values()) {
    const { test: settings, naming } = members[0]!.structure;
    const kind = await kindOf(config, settings);
    for (const key of settings.runner ? ["coverage", "include"] as const : ["args"] as const) {
      if (settings[key]?.length) {
        options.onWarning?.(`test.${key} has no effect beside test.${settings.runner ? "runner" : "command"}.`);
      }
    }
    const owners = members.flatMap(({ structure, sources }) =>
      sources.flatMap(({ owners }) => owners.map((owner) => [owner, structure.naming] as const))
    );
    const workers = options.workers ?? settings.workers;
    suites.push({
      settings: { ...settings, workers, retries: options.retries ?? settings.retries },
      kind,
      workers: countWorkers(workers ?? (kind.isParallel ? "cpus" : 1)),
      timeoutSeconds: options.timeout ?? settings.timeoutSeconds,
      sources: sortedPaths(members.flatMap(({ sources }) => sources.map(({ path }) => path))),
      scope: members.map((
        { structure },
      ) => [structure.sourceFolder, structure.naming.sourceExtensions, structure.exclude]),
      owners: new Map(owners.reverse()),
      naming,
    });
  }
  return suites.filter(({ settings, owners }) => settings.runner || owners.size > 0 || settings.include.length > 0);
}

/** For each suite, a hash of all that decides what its tests do, apart from their inputs. */
export function fingerprintsOf(
  { config: { root }, links }: Project,
  suites: readonly Suite[],
  signal?: AbortSignal,
): Promise<string[]> {
  return Promise.all(suites.map(async ({ settings, kind, scope }) => {
    const { runner, command = "", coverage = "", args, cwd, env, permissions, sandbox } = settings;
    const place = { root, cwd: join(root, cwd), settings, signal: signal ?? new AbortController().signal };
    const words = [command, coverage, ...args].map((word) => word.replaceAll(root, "\0"));
    const machine = [manifest.version, Deno.build.target, links, await environmentOf(kind, place)];
    return fingerprintOf([
      machine,
      runner,
      words,
      cwd,
      env,
      permissions,
      sandbox,
      scope,
      runner === "parity" && settings.runInclude,
    ]);
  }));
}

function countWorkers(workers: Workers): number {
  if (workers === "cpus") return navigator.hardwareConcurrency;
  if (Number.isInteger(workers) && workers > 0) return workers;
  throw new ParityError(`The number of workers must be ${WORKERS_WANTED}, not ${workers}`);
}

async function kindOf({ file, root }: Config, settings: TestSettings): Promise<RunnerKind> {
  const { runner, cwd } = settings;
  if (runner === undefined) {
    const missing = (["command", "coverage"] as const).find((key) => !settings[key]?.trim());
    if (missing) throw new ParityError(`Missing test.${missing} in parity.yaml.`, { hint: EXAMPLE });
    if (settings.coverage?.includes("{coverage}")) {
      throw invalidConfig(file, "test.coverage cannot hold {coverage}", EXAMPLE);
    }
  } else if (!Object.hasOwn(RUNNERS, runner)) {
    const meant = nearest(runner, Object.keys(RUNNERS));
    const problem = `test.runner must be one of ${Object.keys(RUNNERS).join(", ")}, not "${runner}"`;
    throw invalidConfig(file, problem, meant ? `Did you mean "${meant}"?` : "For another framework, set test.command.");
  }
  const kind = runner === undefined ? commandRunner : await RUNNERS[runner]!();
  const problem = confinementProblem(kind, settings);
  if (problem) throw invalidConfig(file, problem);
  if (!isDirectory(join(root, cwd))) throw invalidConfig(file, `test.cwd is not a folder: "${cwd}"`);
  return kind;
}
