import { join } from "node:path";
import { parseScript } from "../syntax/babel.ts";
import { readText } from "../system/files.ts";
import type { Found } from "./discovery.ts";
import { hasAny, isSkipped } from "./tags.ts";
import type { Targets } from "./targets.ts";

/** Which cases to run, beyond their files. */
export interface TagFilter {
  /** Only cases with any of these tags. */
  readonly tags?: readonly string[] | undefined;
  /** No case with any of these. */
  readonly excludeTags?: readonly string[] | undefined;
}

/** Narrows by line and by tag, and then to the cases with `focus`, if any is left that would run. */
export async function select(
  cases: readonly Found[],
  root: string,
  targets: Targets,
  { tags = [], excludeTags = [] }: TagFilter,
): Promise<{ cases: Found[]; focus: boolean }> {
  const located: Found[][] = [];
  for (const [entry, members] of Map.groupBy(cases, ({ entry }) => entry)) {
    const lines = targets.get(entry);
    located.push(lines ? await atLines(root, entry, members, lines) : members);
  }
  const chosen = located.flat()
    .filter(({ test }) => (tags.length === 0 || hasAny(test, tags)) && !hasAny(test, excludeTags));
  const focused = chosen.filter(({ test }) => hasAny(test, ["focus"]));
  const focus = focused.some(({ test }) => !isSkipped(test));
  return { cases: focus ? focused : chosen, focus };
}

/** A line chooses the innermost call of `test` or `group` that spans it. */
async function atLines(root: string, file: string, cases: Found[], lines: readonly number[]): Promise<Found[]> {
  const linesOf = ({ test }: Found): number[] =>
    [test, ...test.groupScopes].filter((place) => place.file === file).map(({ line }) => line);
  const starts = [...new Set(cases.flatMap(linesOf))].sort((left, right) => right - left);
  const ends = await callEnds(join(root, file));
  const chosen = lines.map((line) => starts.find((start) => start <= line && line <= (ends.get(start) ?? start)));
  return cases.filter((found) => linesOf(found).some((line) => chosen.includes(line)));
}

/** For each line, the last line of the calls that start on it. */
async function callEnds(path: string): Promise<Map<number, number>> {
  const text = readText(path);
  const lineAt = new Uint32Array(text.length + 1).fill(1);
  for (let offset = 0; offset < text.length; offset++) {
    lineAt[offset + 1] = lineAt[offset]! + Number(text[offset] === "\n");
  }
  const ends = new Map<number, number>();
  const nodes: unknown[] = [await parseScript(path, text)];
  for (const node of nodes) {
    if (typeof node !== "object" || node === null) continue;
    for (const child of Object.values(node)) nodes.push(child);
    const { type, start, end } = node as { type?: string; start: number; end: number };
    if (type === "CallExpression") ends.set(lineAt[start]!, Math.max(lineAt[end]!, ends.get(lineAt[start]!) ?? 0));
  }
  return ends;
}
