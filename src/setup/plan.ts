import { counted } from "../output/wording.ts";
import { pathBeneath } from "../system/paths.ts";
import type { Package, Setup, TestBlock } from "./ecosystem.ts";
import { takeInventory } from "./inventory.ts";
import { chooseLayout } from "./layout.ts";
import { findPackages } from "./packages.ts";
import { type Ownership, ownershipOf, ownershipOfTop } from "./structure.ts";
import { withoutUnmeasured } from "./unmeasured.ts";

/** A structure of one package. */
export interface PlannedStructure extends Ownership, Pick<Setup, "thresholds" | "namespaceRoots"> {
  readonly name: string;
  readonly test: TestBlock | undefined;
  /** The package's test files, as project paths, in its first structure. */
  readonly tests: readonly string[];
}

export interface Plan {
  readonly structures: readonly PlannedStructure[];
  /** What the user should know of what it leaves out, and of what the runners need. */
  readonly notes: readonly string[];
}

const SAMPLED_TESTS = 20;
const NOTHING: Plan = { structures: [], notes: [] };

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
    const plan = await planPackage(root, found, namesakes.get(found.folder.path)!.length === 1);
    planned.push(...plan.structures);
    for (const note of plan.notes) notes.add(note);
  }

  // One structure that cannot run would stop all the others.
  const runnable = planned.filter(({ test }) => test);
  for (const { name } of planned.filter(({ test, tests }) => !test && tests.length > 0)) {
    notes.add(
      runnable.length > 0
        ? `Left out ${name}: no built-in runner fits its tests. Add a structure with a test.command for it.`
        : `No built-in runner fits the tests of ${name}. Set test.command and test.coverage.`,
    );
  }
  return { structures: runnable.length > 0 ? runnable : planned, notes: [...notes] };
}

async function planPackage(root: string, found: Package, isAlone: boolean): Promise<Plan> {
  const { folder, files } = found;
  const ecosystem = { ...found.ecosystem, ...await found.ecosystem.namingOf?.(found) };
  const all = takeInventory({ ecosystem, files });
  const tests = all.tests.map(({ path }) => path);
  if (tests.length === 0 && !ecosystem.hasInlineTests?.(found)) return NOTHING;
  const stated = await ecosystem.setUp(found, tests.slice(0, SAMPLED_TESTS).map((path) => folder.text(path)));
  const { sourceFolders = [], entries = [], notes = [], unmeasured, test, ...setup } = stated;
  const { inventory, notes: exclusions } = withoutUnmeasured(all, folder, unmeasured);
  const layout = chooseLayout(inventory, [...sourceFolders, ...ecosystem.sourceFolders], ecosystem.affixes[0]!);
  if (!layout) return NOTHING;

  const place = folder.path || layout.sourceFolder;
  const structures: PlannedStructure[] = [{
    name: place === "" ? ecosystem.name : isAlone ? place : `${place} (${ecosystem.name})`,
    ...ownershipOf(root, found, inventory, layout),
    ...setup,
    test,
    tests: tests.map((path) => folder.pathOf(path)),
  }];
  const outside = inventory.sources.filter((path) => pathBeneath(layout.sourceFolder, path) === undefined);
  // What lies beside `src` is likely to be built from it.
  const top = /^(src|source)(\/|$)/.test(layout.sourceFolder) ? [] : outside.filter((path) => entries.includes(path));
  if (top.length > 0) {
    const ownership = ownershipOfTop(root, found, inventory, top);
    structures.push({ name: folder.pathOf(top[0]!), ...ownership, ...setup, test, tests: [] });
  }
  const [stray, ...more] = outside.filter((path) => !top.includes(path)).map((path) => folder.pathOf(path));
  const where = `${counted(more.length + 1, "file")} outside ${folder.pathOf(layout.sourceFolder)}`;
  return {
    structures,
    notes: [...stray ? [`No structure holds ${where}, such as ${stray}.`] : [], ...exclusions, ...notes],
  };
}
