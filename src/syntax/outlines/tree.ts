import type { SyntaxNode } from "../tree_sitter.ts";
import type { Range } from "./lines.ts";

/** A node of tree-sitter's, copied out: each question put to the original is a call into WebAssembly. */
export class Twig implements Range {
  readonly type: string;
  readonly start: number;
  end: number;
  readonly parent: Twig | undefined;
  /** With the tokens, but without comments. */
  readonly children: Twig[] = [];
  readonly #source: string;

  constructor(type: string, start: number, end: number, parent: Twig | undefined, source: string) {
    this.type = type;
    this.start = start;
    this.end = end;
    this.parent = parent;
    this.#source = source;
  }

  get text(): string {
    return this.#source.slice(this.start, this.end);
  }

  /** The first child that has one of the types. */
  child(...types: string[]): Twig | undefined {
    return this.children.find(({ type }) => types.includes(type));
  }
}

export interface Tree {
  readonly text: string;
  readonly root: Twig;
  /** Every node but the comments, each before those within it. */
  readonly nodes: readonly Twig[];
  readonly comments: readonly Twig[];
  readonly depth: number;
  readonly hasError: boolean;
}

/** Copies a tree in one pass of a cursor, which no depth of nesting can overflow. */
export function copyTree(original: SyntaxNode, text: string): Tree {
  const { language } = original.tree;
  const cursor = original.walk();
  const root = new Twig(original.type, 0, text.length, undefined, text);
  const nodes = [root];
  const comments: Twig[] = [];
  // Most nodes are tokens, and need not be asked for children.
  const isBranch: boolean[] = [];
  let [parent, depth, deepest] = [root, 1, 1];
  for (let hasNode = cursor.gotoFirstChild(); hasNode;) {
    const typeId = cursor.nodeTypeId;
    const twig = new Twig(language.types[typeId] ?? "ERROR", cursor.startIndex, cursor.endIndex, parent, text);
    if (twig.type.endsWith("comment")) comments.push(twig);
    else if (twig.type !== "line_continuation") {
      nodes.push(twig);
      parent.children.push(twig);
      if (
        (isBranch[typeId] ??= twig.type !== "identifier" && language.nodeTypeIsNamed(typeId)) && cursor.gotoFirstChild()
      ) {
        parent = twig;
        deepest = Math.max(deepest, ++depth);
        continue;
      }
    }
    while (!(hasNode = cursor.gotoNextSibling()) && parent.parent !== undefined) {
      // A block of Python's takes in the comments after it.
      if (parent.end <= (comments.at(-1)?.end ?? 0)) parent.end = parent.children.at(-1)?.end ?? parent.start;
      cursor.gotoParent();
      parent = parent.parent;
      depth--;
    }
  }
  cursor.delete();
  return { text, root, nodes, comments, depth: deepest, hasError: original.hasError };
}

/** The nearest node around this one that has one of the types. */
export function enclosing(node: Twig, types: readonly string[]): Twig | undefined {
  let outer = node.parent;
  while (outer !== undefined && !types.includes(outer.type)) outer = outer.parent;
  return outer;
}
