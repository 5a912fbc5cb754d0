/** `+` is only in the first text, and `-` only in the second. */
export type Change = readonly [sign: "+" | "-" | " ", line: string];

/** A shortest diff, in quadratic time. Not a package's, because every worker that imports mod.ts would load that. */
export function diffLines(first: readonly string[], second: readonly string[]): Change[] {
  // How many lines the two have in common from each pair of places on.
  const common = Array.from({ length: first.length + 1 }, () => new Uint32Array(second.length + 1));
  for (let row = first.length - 1; row >= 0; row--) {
    const [here, below] = [common[row]!, common[row + 1]!];
    for (let column = second.length - 1; column >= 0; column--) {
      here[column] = first[row] === second[column]
        ? below[column + 1]! + 1
        : Math.max(below[column]!, here[column + 1]!);
    }
  }
  const changes: Change[] = [];
  for (let row = 0, column = 0; row < first.length || column < second.length;) {
    if (first[row] === second[column]) changes.push([" ", first[row++]!]), column++;
    else if (common[row + 1]?.[column] === common[row]![column]) changes.push(["+", first[row++]!]);
    else changes.push(["-", second[column++]!]);
  }
  return changes;
}
