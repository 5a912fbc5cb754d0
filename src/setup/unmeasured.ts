import { isQuickToMatch } from "../config/schema.ts";
import { counted } from "../output/wording.ts";
import { joinPath, pathBeneath } from "../system/paths.ts";
import type { Unmeasured } from "./ecosystem.ts";
import type { Folder } from "./folder.ts";
import { globFinder, type Inventory } from "./inventory.ts";

/**
 * Takes out the sources that a package's own coverage config leaves out. They would count against a threshold that was
 * set without them, and no test can cover them where the runner follows that config.
 */
export function withoutUnmeasured(
  inventory: Inventory,
  folder: Folder,
  unmeasured: Unmeasured | undefined,
): { inventory: Inventory; notes: string[] } {
  // A negated glob brings files back, so the others would say too much.
  if (!unmeasured || unmeasured.globs.some((glob) => glob.startsWith("!"))) return { inventory, notes: [] };
  const matchOf = globFinder(
    unmeasured.globs.map((glob) => joinPath(glob)).filter((glob) => glob && isQuickToMatch(glob)),
  );
  const left = new Map(inventory.sources.flatMap((path): [string, string][] => {
    const inner = pathBeneath(unmeasured.folder, folder.pathOf(path));
    const match = inner === undefined ? undefined : matchOf(inner);
    return match ? [[path, match.glob]] : [];
  }));
  // A workspace may leave a whole package out of its own figure.
  if (left.size === 0 || left.size === inventory.sources.length) return { inventory, notes: [] };
  const sources = inventory.sources.filter((path) => !left.has(path));
  const [example] = left.keys();
  const what = `${counted(left.size, "file")} that ${unmeasured.file} leaves out of coverage`;
  return {
    inventory: { ...inventory, sources, others: new Map([...inventory.others, ...left]) },
    notes: [`Excluded ${what}, such as ${folder.pathOf(example!)}.`],
  };
}
