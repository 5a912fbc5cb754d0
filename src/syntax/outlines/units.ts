import { slugOf } from "../../system/hashes.ts";
import type { Unit } from "../outline_types.ts";
import { byStart, type Range, Source } from "../source.ts";

/** Where a function and its parts lie in the text. */
export interface Place {
  /** Where the function starts, with its decorators. */
  readonly start: number;
  /** The brace or colon that opens the body, or else the body's start. */
  readonly opening: number;
  readonly body: Range;
  readonly statements: readonly Range[];
  readonly entry: Range | undefined;
}

/** A unit while its tree is walked. */
export class Draft {
  /** The syntax tree, written so that no two trees give the same text. */
  code: string = "";
  /** What lies within its body, but is no code of its own. */
  readonly holes: Range[] = [];
  readonly name: string;
  readonly place: Place;
  readonly parent: Draft | undefined;
  readonly #all: Draft[];
  readonly #index: number;

  static topLevel(text: string, statements: readonly Range[]): Draft {
    const body = { start: 0, end: text.length };
    return new Draft("top level", { start: 0, opening: 0, body, statements, entry: undefined }, undefined);
  }

  private constructor(name: string, place: Place, parent: Draft | undefined) {
    this.name = name;
    this.place = place;
    this.parent = parent;
    this.#all = parent === undefined ? [] : parent.#all;
    this.#index = this.#all.push(this) - 1;
  }

  /** Starts the unit of a nested body, and marks its place, so that equal code means the same nested units. */
  open(name: string, place: Place): Draft {
    this.code += "\0";
    this.holes.push(place.body);
    return new Draft(name || this.name, place, this);
  }

  /** The units of the whole file. */
  finish(text: string, comments: readonly Range[]): Unit[] {
    this.#giveOut(comments);
    const source = new Source(text);
    return this.#all.map((draft) => draft.#unit(source));
  }

  /** Makes each comment a hole of the innermost body around it. */
  #giveOut(comments: readonly Range[]): void {
    const waiting = this.#all.toSorted((left, right) => byStart(left.place.body, right.place.body)).reverse();
    let holder: Draft | undefined;
    for (const comment of comments) {
      while ((waiting.at(-1)?.place.body.start ?? Infinity) <= comment.start) holder = waiting.pop();
      while (holder?.parent !== undefined && holder.place.body.end <= comment.start) holder = holder.parent;
      holder?.holes.push(comment);
    }
  }

  #unit(source: Source): Unit {
    const { start, opening, body, statements, entry } = this.place;
    const { layout, codeLines } = source.outside(body, this.holes);
    const [first = body, last = body] = [statements[0], statements.at(-1)];
    return {
      name: this.name,
      parent: this.parent === undefined ? -1 : this.parent.#index,
      code: slugOf(this.code),
      layout: slugOf(layout),
      codeLines,
      head: [source.lineAt(start), source.lineAt(opening)],
      body: source.spanOf(body),
      statements: source.spanOf({ start: first.start, end: source.endsAt(body.end) ? body.end : last.end }),
      ...(entry && { entry: source.spanOf(entry) }),
    };
  }
}

/** Joins a class's name, or that of anything else that holds a function, to the function's. */
export function qualified(holder: string, name: string): string {
  return holder && name ? `${holder}.${name}`.slice(-200) : holder || name.slice(-200);
}
