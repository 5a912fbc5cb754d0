import type { Span } from "./outline_types.ts";

/** A piece of text, by its offsets. The end is exclusive. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

const END_OF_CODE = /[ \t]*(\n|$|\/\/|#(?!\[))/y;

/** A file's text, which turns its offsets into lines. */
export class Source {
  readonly #starts: number[] = [0];

  constructor(readonly text: string) {
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.#starts.push(at + 1);
  }

  lineAt(offset: number): number {
    let [low, high] = [1, this.#starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#starts[middle]! <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  spanOf({ start, end }: Range): Span {
    return [this.lineAt(start), this.lineAt(Math.max(start, end - 1))];
  }

  /** Whether no code follows an offset on its line. */
  endsAt(offset: number): boolean {
    END_OF_CODE.lastIndex = offset;
    return END_OF_CODE.test(this.text);
  }

  /** The lines of a range that hold anything but its `holes`: their trimmed text, and their numbers as ranges. */
  outside(range: Range, holes: readonly Range[]): { layout: string; codeLines: number[] } {
    const codeLines: number[] = [];
    let layout = "";
    for (const { start, end } of piecesOutside(range, holes)) {
      let line = this.lineAt(start);
      for (let from = start; from < end; from = this.#starts[line++] ?? end) {
        const code = this.text.slice(from, Math.min(end, this.#starts[line] ?? end)).trim();
        if (code === "") continue;
        const last = codeLines.at(-1);
        layout += (last === line ? " " : "\n") + code;
        if (last !== undefined && last >= line - 1) codeLines[codeLines.length - 1] = line;
        else codeLines.push(line, line);
      }
    }
    return { layout, codeLines };
  }
}

/** What is left of a range without its holes, which may come in any order and overlap. */
export function piecesOutside(range: Range, holes: readonly Range[]): Range[] {
  const pieces: Range[] = [];
  let start = range.start;
  for (const hole of holes.toSorted(byStart)) {
    if (hole.start > start) pieces.push({ start, end: hole.start });
    start = Math.max(start, hole.end);
  }
  return [...pieces, { start, end: range.end }];
}

export function byStart(left: Range, right: Range): number {
  return left.start - right.start;
}
