import { counted } from "../output/wording.ts";
import { pathBeneath } from "../system/paths.ts";
import type { Setup, TestBlock } from "./ecosystem.ts";
import { takeInventory } from "./inventory.ts";
import { chooseLayout } from "./layout.ts";
import { findPackages } from "./packages.ts";
import { type Ownership, ownershipOf } from "./structure.ts";

/** The structure that one package gets. */
export interface PlannedStructure extends Ownership, Pick<Setup, "thresholds" | "namespaceRoots"> {
  readonly name: string;
  readonly test: TestBlock | undefined;
  /** Its test files, as project paths. */
  readonly tests: readonly string[];
}

export interface Plan {
  readonly structures: readonly PlannedStructure[];
  /** What the user should know of the things that it leaves out. */
  readonly notes: readonly string[];
}

/** Plans a structure for each package that has both sources and tests. */
export async function planProject(root: string): Promise<Plan> {
  const plan = await planPackages(root, false);
  // Beside real packages, a stray test script is no reason to demand another toolchain.
  return plan.structures.length > 0 ? plan : planPackages(root, true);
}

async function planPackages(root: string, assumesRoot: boolean): Promise<Plan> {
  const notes = new Set<string>();
  const onUnreadable = (path: string): void => void notes.add(`Could not parse ${path}, so it was not used.`);
  const packages = await findPackages(root, onUnreadable, assumesRoot);
  const namesakes = Map.groupBy(packages, ({ folder }) => folder.path);
  const planned: PlannedStructure[] = [];
  for (const found of packages) {
    const { folder, files } = found;
    const ecosystem = { ...found.ecosystem, ...await found.ecosystem.namingOf?.(found) };
    const inventory = takeInventory({ ecosystem, files });
    const tests = inventory.tests.map(({ path }) => path);
    if (tests.length === 0 && !ecosystem.hasInlineTests?.(found)) continue;
    const { sourceFolders = [], variables = [], test, ...setup } = await ecosystem.setUp(found, tests);
    const layout = chooseLayout(inventory, [...sourceFolders, ...ecosystem.sourceFolders], ecosystem.affixes[0]!);
    if (!layout) continue;
    if (variables.length > 0) {
      const names = variables.map((variable) => variable.split("=")[0]).join(", ");
      notes.add(`The test script sets ${names}. Set the same for "parity test".`);
    }
    const outside = inventory.sources.filter((path) => pathBeneath(layout.sourceFolder, path) === undefined);
    if (outside.length > 0) {
      const where = `outside ${folder.pathOf(layout.sourceFolder)}, such as ${folder.pathOf(outside[0]!)}`;
      notes.add(`No structure holds ${counted(outside.length, "file")} ${where}.`);
    }
    const isAlone = namesakes.get(folder.path)!.length === 1;
    const place = folder.path || layout.sourceFolder;
    planned.push({
      name: place === "" ? ecosystem.name : isAlone ? place : `${place} (${ecosystem.name})`,
      ...ownershipOf(root, found, inventory, layout),
      ...setup,
      test,
      tests: tests.map((path) => folder.pathOf(path)),
    });
  }

  // One structure that cannot run would stop all the others.
  const runnable = planned.filter(({ test }) => test);
  for (const { name } of planned.filter(({ test }) => !test)) {
    notes.add(
      runnable.length > 0
        ? `Left out ${name}: no built-in runner fits its tests. Add a structure with a test.command for it.`
        : `No built-in runner fits the tests of ${name}. Set test.command and test.coverage.`,
    );
  }
  return { structures: runnable.length > 0 ? runnable : planned, notes: [...notes] };
}
