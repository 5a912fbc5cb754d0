import { holds, type Lines } from "../coverage/lines.ts";
import type { Outline, Unit } from "../syntax/outline_types.ts";

/** One unit in two versions of a file, each with the units directly within it. */
export interface UnitPair {
  readonly before: Unit;
  readonly after: Unit;
  readonly within: readonly UnitPair[];
}

/** How a file differs from an earlier version of itself. */
export interface Revision {
  /** Why the change reaches all that load the file, as in "which ...". Absent if it lies in function bodies alone. */
  readonly widened?: string;
  readonly hasNewTypes?: boolean;
  readonly isCoarse?: boolean;
  /** The outermost functions whose code differs. */
  readonly changed: readonly UnitPair[];
  /** The units whose own code is the same, wherever they have moved. */
  readonly unchanged: readonly UnitPair[];
}

export function widenedBy(widened: string): Revision {
  return { widened, changed: [], unchanged: [] };
}

export function revisionOf(before: Outline | undefined, after: Outline | undefined): Revision {
  if (!before?.units.length) return widenedBy("changed");
  if (!after?.units.length) return widenedBy("changed and cannot be parsed");
  const childrenBefore = Map.groupBy(before.units.keys(), (index) => before.units[index]!.parent);
  const childrenAfter = Map.groupBy(after.units.keys(), (index) => after.units[index]!.parent);
  const changed: UnitPair[] = [];
  const unchanged: UnitPair[] = [];
  const pair = (old: number, now: number): UnitPair => {
    const [olds, nows] = [childrenBefore.get(old) ?? [], childrenAfter.get(now) ?? []];
    const units = { before: before.units[old]!, after: after.units[now]! };
    const isSame = units.before.code === units.after.code && olds.length === nows.length;
    const paired = { ...units, within: isSame ? olds.map((child, index) => pair(child, nows[index]!)) : [] };
    (isSame ? unchanged : changed).push(paired);
    return paired;
  };
  if (changed.includes(pair(0, 0))) return widenedBy("changed outside its function bodies");
  return { hasNewTypes: before.types !== after.types, isCoarse: before.isCoarse, changed, unchanged };
}

/** Whether lines show that a function ran. `entered` are those of a runner that traces calls. */
export function wasEntered({ head, body, statements }: Unit, covered: Lines, entered: Lines): boolean {
  return holds(covered, ...statements) || holds(entered, head[0], body[1]);
}

/** Whether every call of a function leaves a covered line. An empty or ignored function leaves none. */
export function showsCalls({ entry }: Unit, executable: Lines): boolean {
  return entry !== undefined && holds(executable, ...entry);
}
