import { countLines, difference, holds, type Lines, LinesBuilder, listLines } from "../coverage/lines.ts";
import type { FileLines } from "../coverage/model.ts";
import type { Span } from "../syntax/outline_types.ts";
import type { Revision, UnitPair } from "./revision.ts";

/** Where the lines of a file's unchanged code were before a revision. */
export class LineMap {
  readonly #before = new Map<number, number>();
  /** Lines of unchanged code that no old line stands for, as after reformatting, with the old bodies that hold them. */
  readonly #doubtful = new Map<number, Span[]>();
  readonly #changedBodies: Lines;

  constructor({ changed, unchanged }: Revision) {
    this.#changedBodies = linesOfSpans(changed.map(({ after }) => after.body));
    for (const pair of unchanged) this.#align(pair);
  }

  /** The old number of a line, unless it is new, changed or reformatted. */
  before(line: number): number | undefined {
    return this.#doubtful.has(line) ? undefined : this.#before.get(line);
  }

  /**
   * The lines that a test which entered no changed function would cover now, given the file's new listing.
   * `undefined` wherever that is not certain.
   */
  carry(old: FileLines, { executable, executableCount }: FileLines): FileLines | undefined {
    const carried = new LinesBuilder();
    // Of a tool that only counts, an equal count shows that it counts none of the new comments.
    const isCountSame = this.#changedBodies.length === 0 && executableCount === old.executableCount;
    const lines = executable
      ? listLines(executable)
      : [...this.#before.keys(), ...isCountSame ? [] : this.#doubtful.keys()];
    for (const line of lines) {
      const former = this.before(line);
      if (former === undefined) {
        if (this.#doubtful.get(line)?.some((body) => holds(old.covered, ...body))) return undefined;
      } else if (holds(old.covered, former)) carried.add(line);
      else if (old.executable && !holds(old.executable, former) && !holds(this.#changedBodies, line)) return undefined;
    }
    const covered = carried.build();
    return countLines(covered) === countLines(old.covered) ? { executableCount, executable, covered } : undefined;
  }

  #align(pair: UnitPair): void {
    const { before, after } = pair;
    const [olds, nows] = [stretchesOf(pair, "before"), stretchesOf(pair, "after")];
    const isSameLayout = before.layout === after.layout && olds.length === nows.length;
    for (const [index, lines] of nows.entries()) {
      const formers = isSameLayout && olds[index]!.length === lines.length ? olds[index]! : [];
      for (const [position, line] of lines.entries()) {
        const former = formers[position];
        // Two units may share a line in one version and not in the other.
        if (former === undefined || this.#before.getOrInsert(line, former) !== former) {
          this.#doubtful.getOrInsert(line, []).push(before.body);
        }
      }
    }
  }
}

/** A unit's own lines: each line of code alone, and between them the comments and blanks, which some tools count. */
function stretchesOf(pair: UnitPair, version: "before" | "after"): number[][] {
  const { body, codeLines } = pair[version];
  const nested = linesOfSpans(pair.within.map((inner) => inner[version].body));
  const gaps = listLines(difference(difference(body, nested), codeLines));
  const stretches: number[][] = [];
  let next = 0;
  for (const line of [...listLines(codeLines), Infinity]) {
    const first = next;
    while (gaps[next]! < line) next++;
    stretches.push(gaps.slice(first, next), line < Infinity ? [line] : []);
  }
  return stretches;
}

function linesOfSpans(spans: readonly Span[]): Lines {
  const builder = new LinesBuilder();
  for (const span of spans) builder.add(...span);
  return builder.build();
}
