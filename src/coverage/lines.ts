/**
 * A set of line numbers, as ascending inclusive ranges that never touch: `[1, 3, 7, 7]` holds 1, 2, 3 and 7.
 * Tests run stretches of code, so this is far smaller than a list, and a huge line number costs nothing.
 */
export type Lines = readonly number[];

export const NO_LINES: Lines = [];

/** Collects lines in any order. Ascending input, which is what tools write, is never sorted. */
export class LinesBuilder {
  #bounds: number[] = [];
  #isAscending = true;

  add(first: number, last: number = first): void {
    const bounds = this.#bounds;
    const end = bounds.length - 1;
    if (end < 0 || first > bounds[end]! + 1) bounds.push(first, last);
    else if (first >= bounds[end - 1]!) bounds[end] = Math.max(bounds[end]!, last);
    else {
      bounds.push(first, last);
      this.#isAscending = false;
    }
  }

  build(): Lines {
    // The copy drops the spare capacity that `push` reserves.
    if (this.#isAscending) return this.#bounds.slice();
    const sorted = new LinesBuilder();
    for (const [first, last] of rangesOf(this.#bounds).sort((a, b) => a[0] - b[0])) sorted.add(first, last);
    return sorted.build();
  }
}

export function isLineNumber(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) > 0;
}

/** The set of the given line numbers. Anything that is not a positive whole number is dropped. */
export function linesOf(numbers: readonly unknown[]): Lines {
  const builder = new LinesBuilder();
  for (const line of numbers) if (isLineNumber(line)) builder.add(line);
  return builder.build();
}

export function rangesOf(lines: Lines): [first: number, last: number][] {
  const ranges: [number, number][] = [];
  for (let index = 0; index < lines.length; index += 2) ranges.push([lines[index]!, lines[index + 1]!]);
  return ranges;
}

export function listLines(lines: Lines): number[] {
  const list: number[] = [];
  for (const [first, last] of rangesOf(lines)) for (let line = first; line <= last; line++) list.push(line);
  return list;
}

export function countLines(lines: Lines): number {
  let count = 0;
  for (let index = 0; index < lines.length; index += 2) count += lines[index + 1]! - lines[index]! + 1;
  return count;
}

/** Whether the set holds any line from `first` to `last`. */
export function holds(lines: Lines, first: number, last: number = first): boolean {
  let low = 0;
  for (let high = lines.length / 2; low < high;) {
    const middle = (low + high) >> 1;
    if (lines[middle * 2 + 1]! < first) low = middle + 1;
    else high = middle;
  }
  return low * 2 < lines.length && lines[low * 2]! <= last;
}

export function union(left: Lines, right: Lines): Lines {
  if (left.length === 0) return right;
  if (right.length === 0) return left;
  const builder = new LinesBuilder();
  for (let l = 0, r = 0; l < left.length || r < right.length;) {
    if ((left[l] ?? Infinity) <= (right[r] ?? Infinity)) builder.add(left[l++]!, left[l++]!);
    else builder.add(right[r++]!, right[r++]!);
  }
  return builder.build();
}

export function intersection(left: Lines, right: Lines): Lines {
  const shared: number[] = [];
  for (let l = 0, r = 0; l < left.length && r < right.length;) {
    const first = Math.max(left[l]!, right[r]!);
    const last = Math.min(left[l + 1]!, right[r + 1]!);
    if (first <= last) shared.push(first, last);
    if (left[l + 1] === last) l += 2;
    else r += 2;
  }
  return shared;
}

/** The lines of `left` that are not in `right`. */
export function difference(left: Lines, right: Lines): Lines {
  const gaps = [0, ...right.map((bound, index) => index % 2 === 0 ? bound - 1 : bound + 1), Infinity];
  return intersection(left, gaps);
}

/** Writes a set as `1-3,7`. */
export function formatLines(lines: Lines): string {
  return rangesOf(lines).map(([first, last]) => first === last ? first : `${first}-${last}`).join(",");
}

/** Reads what `formatLines` writes. */
export function parseLines(text: string): Lines {
  const builder = new LinesBuilder();
  for (const range of text.split(",")) {
    const [first, last = first] = range.split("-").map(Number);
    if (isLineNumber(first) && isLineNumber(last) && first <= last) builder.add(first, last);
  }
  return builder.build();
}
