import type { Mutant } from "../../syntax/mutation/mutants.ts";

/** The mutants of one range. */
interface Site {
  readonly start: number;
  readonly end: number;
  readonly isExpression: boolean;
  readonly mutants: readonly Mutant[];
}

/**
 * A JavaScript or TypeScript source that holds all its mutants, and asks the global `__parityIs(number)` which one is
 * on. `__parityValue` gives back its argument. Anywhere else, as in a child process, the text fails for want of them.
 */
export function withSwitches(text: string, mutants: readonly Mutant[], numberOf: (mutant: Mutant) => number): string {
  const sites = [...Map.groupBy(mutants, ({ start, end, isExpression }) => `${start} ${end} ${isExpression}`).values()]
    .map((own): Site => ({ ...own[0]!, mutants: own }))
    .sort((left, right) =>
      left.start - right.start || right.end - left.end || Number(left.isExpression) - Number(right.isExpression)
    );
  const parts: string[] = [];
  const open: Site[] = [];
  let position = 0;
  const copyTo = (offset: number): void => void (parts.push(text.slice(position, offset)), position = offset);
  const closeBefore = (offset: number): void => {
    for (let site; (site = open.at(-1)) && site.end <= offset; open.pop()) {
      copyTo(site.end);
      parts.push(site.isExpression ? "))" : "}");
    }
  };
  for (const site of sites) {
    closeBefore(site.start);
    copyTo(site.start);
    const branches = site.mutants.map((mutant) => {
      const test = `__parityIs(${numberOf(mutant)})`;
      return site.isExpression ? `${test} ? (${mutant.replacement}) : ` : `if (${test}) {${mutant.replacement}} else `;
    }).join("");
    // A bracket in place of the call would continue a line above that has no semicolon.
    parts.push(site.isExpression ? ` __parityValue(${branches}(` : ` ${branches}{`);
    open.push(site);
  }
  closeBefore(Infinity);
  copyTo(text.length);
  return parts.join("");
}
