import {
  countLines,
  formatLines,
  holds,
  type Lines,
  linesOf,
  listLines,
  NO_LINES,
  parseLines,
} from "../coverage/lines.ts";
import type { FileLines, Measurement } from "../coverage/model.ts";
import { unpack } from "./packing.ts";
import type { EdgeKind, Evidence } from "./run.ts";
import type { Terms } from "./terms.ts";

/** Evidence with a number for each text. A set of inputs is kept as ranges, like a set of lines. */
interface Encoded {
  readonly edges: Partial<Record<EdgeKind, Lines>>;
  readonly lines: (readonly [path: number, listing: number, covered: Lines])[];
  readonly entered: (readonly [path: number, lines: Lines])[];
  readonly facts: readonly string[];
  readonly always?: string | undefined;
}

/** Marks a listing that has only a count of executable lines. */
const COUNT = "#";

export function encodeEvidence({ edges, lines, entered = [], facts = [], always }: Evidence, terms: Terms): Encoded {
  const idsOf = (names: readonly string[]): Lines =>
    linesOf(names.map((name) => terms.add(name)).sort((a, b) => a - b));
  const listingOf = ({ executable, executableCount }: FileLines): number =>
    terms.add(executable ? formatLines(executable) : COUNT + executableCount);
  const byPath = ([left]: readonly [number, ...unknown[]], [right]: readonly [number, ...unknown[]]): number =>
    left - right;
  return {
    edges: Object.fromEntries(Object.entries(edges).map(([kind, names]) => [kind, idsOf(names)])),
    lines: lines.map(([path, file]) => [terms.add(path), listingOf(file), file.covered] as const).sort(byPath),
    entered: entered.map(([path, lines]) => [terms.add(path), lines] as const).sort(byPath),
    facts,
    always,
  };
}

/** Stored evidence, which is decoded no further than it is asked. */
export class StoredEvidence {
  readonly #data: Uint8Array;
  readonly #terms: Terms;
  readonly #listings: Map<number, Omit<FileLines, "covered">>;
  #decoded: Encoded | undefined;
  #files: Map<number, Encoded["lines"][number]> | undefined;

  /** `listings` is a cache that the evidence of one store shares. */
  constructor(data: Uint8Array, terms: Terms, listings: Map<number, Omit<FileLines, "covered">> = new Map()) {
    this.#data = data;
    this.#terms = terms;
    this.#listings = listings;
  }

  get #encoded(): Encoded {
    return this.#decoded ??= unpack<Encoded>(this.#data);
  }

  get always(): string | undefined {
    return this.#encoded.always;
  }

  is(fact: string): boolean {
    return this.#encoded.facts.includes(fact);
  }

  /** Whether it has an edge of any of these kinds to the input. */
  has(name: string, ...kinds: EdgeKind[]): boolean {
    const id = this.#terms.idOf(name);
    return id !== undefined && kinds.some((kind) => holds(this.#encoded.edges[kind] ?? NO_LINES, id));
  }

  inputs(kind: EdgeKind): string[] {
    return listLines(this.#encoded.edges[kind] ?? NO_LINES).map((id) => this.#terms.textOf(id));
  }

  linesIn(path: string): FileLines | undefined {
    this.#files ??= new Map(this.#encoded.lines.map((entry) => [entry[0], entry]));
    const entry = this.#files.get(this.#terms.idOf(path) ?? 0);
    return entry && this.#fileLines(entry);
  }

  enteredIn(path: string): Lines {
    const id = this.#terms.idOf(path);
    return this.#encoded.entered.find((entry) => entry[0] === id)?.[1] ?? NO_LINES;
  }

  measuredPaths(): string[] {
    return this.#encoded.lines.map(([path]) => this.#terms.textOf(path));
  }

  measurement(): Measurement {
    return new Map(this.#encoded.lines.map((entry) => [this.#terms.textOf(entry[0]), this.#fileLines(entry)]));
  }

  /** Every term that it refers to. */
  termIds(): number[] {
    const { edges, lines, entered } = this.#encoded;
    const paths = [...lines.flatMap(([path, listing]) => [path, listing]), ...entered.map(([path]) => path)];
    return [...Object.values(edges).flatMap(listLines), ...paths];
  }

  #fileLines([, listing, covered]: Encoded["lines"][number]): FileLines {
    const { executableCount, executable } = this.#listings.getOrInsertComputed(listing, () => {
      const text = this.#terms.textOf(listing);
      if (text.startsWith(COUNT)) return { executableCount: Number(text.slice(1)) };
      const executable = parseLines(text);
      return { executableCount: countLines(executable), executable };
    });
    return { executableCount, executable, covered };
  }
}
