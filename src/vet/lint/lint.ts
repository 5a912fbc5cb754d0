import type { PlainNode } from "../../syntax/plain_tree.ts";
import type { FlakeFinding } from "../results.ts";
import type { LintRule } from "./rule.ts";
import { dictOrder, setOrder } from "./rules/order.ts";
import { sleep } from "./rules/sleep.ts";
import { unfrozenClock } from "./rules/unfrozen_clock.ts";
import { unseededRandom } from "./rules/unseeded_random.ts";
import { readTestFile } from "./test_file.ts";

export const LINT_RULES: readonly LintRule[] = [setOrder, dictOrder, unseededRandom, sleep, unfrozenClock];

/** The findings of one test, by line. There are none for another language, or for text that does not parse. */
export async function lintTest(path: string, text: string): Promise<FlakeFinding[]> {
  const file = await readTestFile(path, text);
  if (file === undefined) return [];
  const isWaived = waiversIn(text);
  return LINT_RULES.flatMap(({ name: rule, severity, finders }) => {
    const spots = finders[file.language]?.(file).filter(({ node }) => !isWaived(rule, node)) ?? [];
    return [...Map.groupBy(spots, ({ node }) => node.line)].map(([line, onLine]): FlakeFinding => {
      const { message, isDoubtful } = onLine.findLast(({ isDoubtful }) => !isDoubtful) ?? onLine.at(-1)!;
      return { rule, severity: isDoubtful ? "medium" : severity, line, message };
    });
  }).sort((left, right) => left.line - right.line);
}

function waiversIn(text: string): (rule: string, node: PlainNode) => boolean {
  const waivers = new Set<string>();
  for (const [index, line] of text.split("\n").entries()) {
    const comment = line.slice(line.search(/#|\/[/*]|^\s*\*|$/));
    for (const [, isForFile, rules = ""] of comment.matchAll(/parity-ignore(-file)?:?[ \t]+([\w, \t-]+)/g)) {
      for (const rule of rules.split(/[,\s]+/)) waivers.add(`${isForFile ? "file" : index + 1} ${rule}`);
    }
  }
  return (rule, node) => {
    // A formatter may move a call some lines down within its statement.
    const { line } = node.statement ?? node;
    return ["file", node.line, node.line - 1, line, line - 1].some((place) => waivers.has(`${place} ${rule}`));
  };
}
