import { splitArguments, valuesOf } from "../../runners/arguments.ts";
import { lineageOf, type Package, type Setup } from "../ecosystem.ts";
import { type Folder, valueAt } from "../folder.ts";
import { type Framework, FRAMEWORKS, type Usage } from "./frameworks.ts";
import { testCommands } from "./scripts.ts";
import { carryVariables } from "./variables.ts";

/** A framework, and how surely a package uses it. */
interface Candidate extends Usage {
  readonly framework: Framework;
  readonly runsWorkspace: boolean;
  /** The position of the first test command that runs it, or -1. */
  readonly position: number;
  readonly isConfigured: boolean;
  readonly isInstalled: boolean;
}

/** Finds a package's framework, and the folder that it runs from. */
export async function setUpFramework(found: Package, samples: readonly string[]): Promise<Setup> {
  const [own = [], ...outer] = await Promise.all(lineageOf(found).map(({ folder }) => candidatesIn(folder)));
  const isMarked = ({ framework }: Candidate): boolean => samples.some((text) => framework.mark?.test(text));
  const declared = (candidates: readonly Candidate[]): Candidate | undefined =>
    candidates.filter(({ position }) => position >= 0).sort((a, b) => a.position - b.position)[0] ??
      candidates.find(({ isConfigured }) => isConfigured);

  const nearest = [own, ...outer].map(declared).find(Boolean) ?? own.find(isMarked) ??
    [own, ...outer].flat().find(({ isInstalled }) => isInstalled);
  if (!nearest) return {};
  const { framework } = nearest;
  const usage = outer.flat().findLast((other) => other.framework === framework && other.runsWorkspace) ?? nearest;
  const workers = framework.serial?.test(` ${usage.args.join(" ")} `) ? { workers: 1 } : {};
  const cwd = usage.folder.path;
  const command = usage.commands[usage.position];
  const { env = {}, notes = [] } = command ? carryVariables(command, cwd) : {};
  return {
    test: { runner: framework.runner, cwd, ...workers, ...framework.settings(usage), env },
    thresholds: await framework.thresholds(usage),
    unmeasured: await framework.unmeasured?.(usage),
    notes: [...notes, ...await measurerNotes(found, framework)],
  };
}

async function measurerNotes(found: Package, { measurers = [] }: Framework): Promise<string[]> {
  const manifests = await Promise.all(lineageOf(found).map(({ folder }) => folder.value("package.json")));
  const isThere = measurers.some((name) => manifests.some((manifest) => dependsOn(manifest, name)));
  return measurers.length === 0 || isThere ? [] : [`Measuring needs ${measurers[0]}. Add it to devDependencies.`];
}

function dependsOn(manifest: unknown, name: string): boolean {
  return ["devDependencies", "dependencies"].some((key) => valueAt(manifest, key, name) !== undefined);
}

async function candidatesIn(folder: Folder): Promise<Candidate[]> {
  const commands = await testCommands(folder);
  const manifest = await folder.value("package.json");
  return Promise.all(FRAMEWORKS.map(async (framework) => {
    const { runner, configs, borrowedConfigs = [], workspaceKeys = [], workspaceFiles = [] } = framework;
    const position = commands.findIndex((command) => framework.argumentsIn(command));
    const args = position < 0 ? [] : framework.argumentsIn(commands[position]!)!;
    const chosen = valuesOf(splitArguments(args, () => true), "-c", "--config");
    const name = [...chosen, ...configs, ...borrowedConfigs].find((name) => folder.has(name));
    // Only a config that can hold a threshold or a workspace is worth parsing.
    const inFile = name !== undefined && workspaceKeys.length > 0 ? await folder.value(name) : undefined;
    const config = inFile ?? valueAt(manifest, runner);
    const runsWorkspace = workspaceKeys.some((keys) => valueAt(config, ...keys) !== undefined) ||
      workspaceFiles.some((name) => folder.has(name));
    const hasSection = valueAt(manifest, runner) !== undefined || valueAt(inFile, "test") !== undefined;
    return {
      framework,
      folder,
      commands,
      args,
      file: folder.pathOf(name ?? "package.json"),
      config,
      position,
      runsWorkspace,
      isConfigured: runsWorkspace || hasSection || configs.some((name) => folder.has(name)),
      isInstalled: dependsOn(manifest, runner),
    };
  }));
}
