import { isMapping } from "../system/json.ts";
import { parseScript } from "./babel.ts";
import { Lines } from "./outlines/lines.ts";
import { type Grammar, readSyntaxTree, type SyntaxNode } from "./tree_sitter.ts";

const MAX_CHARACTERS = 2_000_000;
/** Shallow enough for readers to recurse, and to look at every ancestor of every node. */
const MAX_DEPTH = 1_000;

interface Source {
  readonly text: string;
  readonly lines: Lines;
}

/** A node of either parser's tree, as plain data that knows its parent. Types and roles keep the parser's names. */
export class PlainNode {
  /** In source order, without comments and punctuation. */
  readonly children: PlainNode[] = [];
  readonly depth: number;

  constructor(
    readonly source: Source,
    readonly parent: PlainNode | undefined,
    /** The parent's field that holds it; without one, its index among the children. */
    readonly role: string,
    readonly type: string,
    readonly start: number,
    readonly end: number,
    /** Babel's own node, for flags such as `computed`. */
    readonly facts: Readonly<Record<string, unknown>> = {},
  ) {
    this.depth = (parent?.depth ?? 0) + 1;
    parent?.children.push(this);
  }

  get text(): string {
    return this.source.text.slice(this.start, this.end);
  }

  /** The text of a name. Babel's range for one takes in its type. */
  get name(): string {
    return typeof this.facts.name === "string" ? this.facts.name : this.text;
  }

  /** Where it stands, as in `IfStatement.test`. */
  get slot(): string {
    return `${this.parent?.type}.${this.role}`;
  }

  get line(): number {
    return this.source.lines.at(this.start);
  }

  is(...types: string[]): boolean {
    return types.includes(this.type);
  }

  child(role: string): PlainNode | undefined {
    return this.children.find((child) => child.role === role);
  }

  all(role: string): PlainNode[] {
    return this.children.filter((child) => child.role === role);
  }

  /** The nearest of this node and those above it that passes the test. */
  closest(test: (node: PlainNode) => boolean): PlainNode | undefined {
    return test(this) ? this : this.parent?.closest(test);
  }

  /** This node and all beneath it, in source order, apart from the subtrees that `skips` picks. */
  subtree(skips?: (node: PlainNode) => boolean): PlainNode[] {
    const nodes: PlainNode[] = [];
    const visit = (node: PlainNode): void => {
      if (skips?.(node)) return;
      nodes.push(node);
      node.children.forEach(visit);
    };
    visit(this);
    return nodes;
  }
}

/** Gives `undefined` for a syntax error, more than 2,000,000 characters, or more than 1,000 levels of nesting. */
export async function readPlainTree(
  parser: Grammar | "babel",
  path: string,
  text: string,
): Promise<PlainNode | undefined> {
  if (text.length > MAX_CHARACTERS) return undefined;
  const source = { text, lines: new Lines(text) };
  if (parser !== "babel") return readSyntaxTree(parser, text, (root) => copyTreeSitter(source, root));
  const program: unknown = await parseScript(path, text);
  return isBabelNode(program) ? copyBabel(source, undefined, "", program) : undefined;
}

type BabelNode = Record<string, unknown> & { type: string; start: number; end: number };

function isBabelNode(value: unknown): value is BabelNode {
  return isMapping(value) && typeof value.type === "string";
}

function copyBabel(
  source: Source,
  parent: PlainNode | undefined,
  role: string,
  node: BabelNode,
): PlainNode | undefined {
  const copy = new PlainNode(source, parent, role, node.type, node.start, node.end, node);
  if (copy.depth > MAX_DEPTH) return undefined;
  for (const key in node) {
    const value = node[key];
    if (typeof value !== "object") continue;
    for (const child of Array.isArray(value) ? value : [value]) {
      if (isBabelNode(child) && !copyBabel(source, copy, key, child)) return undefined;
    }
  }
  copy.children.sort((left, right) => left.start - right.start);
  return copy;
}

function copyTreeSitter(source: Source, root: SyntaxNode): PlainNode | undefined {
  if (root.hasError) return undefined;
  const cursor = root.walk();
  const copy = (parent: PlainNode | undefined, type: string): PlainNode | undefined => {
    const role = cursor.currentFieldName ?? String(parent?.children.length);
    const node = new PlainNode(source, parent, role, type, cursor.startIndex, cursor.endIndex);
    if (node.depth > MAX_DEPTH) return undefined;
    if (!cursor.gotoFirstChild()) return node;
    do {
      const inner = cursor.nodeIsNamed ? cursor.nodeType : "comment";
      if (inner !== "comment" && inner !== "line_continuation" && !copy(node, inner)) return undefined;
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    return node;
  };
  try {
    return copy(undefined, root.type);
  } finally {
    cursor.delete();
  }
}
