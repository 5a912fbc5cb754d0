import { isMapping } from "../system/json.ts";
import { parseScript } from "./babel.ts";
import { MAX_CHARACTERS, MAX_DEPTH } from "./limits.ts";
import { asNode, type ScriptNode } from "./script_nodes.ts";
import { Source } from "./source.ts";
import { type Grammar, readSyntaxTree, type SyntaxNode } from "./tree_sitter.ts";

const NO_FACTS = {};

/** A node of either parser's tree, as plain data that knows its parent. Types and roles keep the parser's names. */
export class PlainNode {
  /** In source order, without comments. Tokens are among them only in a tree that was copied with its tokens. */
  readonly children: PlainNode[] = [];
  readonly depth: number;

  constructor(
    readonly source: Source,
    readonly parent: PlainNode | undefined,
    /** The parent's field that holds it; without one, its index among the children. Empty in a tree with tokens. */
    readonly role: string,
    readonly type: string,
    readonly start: number,
    public end: number,
    /** Babel's own node, for flags such as `computed`. */
    readonly facts: Readonly<Record<string, unknown>> = NO_FACTS,
  ) {
    this.depth = (parent?.depth ?? 0) + 1;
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
    return this.source.lineAt(this.start);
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

  /** The first child that has one of the types. */
  childOfType(...types: string[]): PlainNode | undefined {
    return this.children.find(({ type }) => types.includes(type));
  }

  /** The nearest node above this one that has one of the types. */
  enclosing(types: readonly string[]): PlainNode | undefined {
    return this.parent?.closest(({ type }) => types.includes(type));
  }

  /** The innermost statement that holds it, or is it. */
  get statement(): PlainNode | undefined {
    return this.closest(({ type }) => /(Statement|Declaration|_statement)$/.test(type));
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

/** A tree of tree-sitter's, copied out: each question put to the original is a call into WebAssembly. */
export interface Tree {
  readonly text: string;
  readonly root: PlainNode;
  /** Every node but the comments, each before those within it. */
  readonly nodes: readonly PlainNode[];
  readonly comments: readonly PlainNode[];
  readonly hasError: boolean;
}

/** A tree with roles, and no tokens. `undefined` for a syntax error, and for text that is too long or too deep. */
export async function readPlainTree(
  parser: Grammar | "babel",
  path: string,
  text: string,
): Promise<PlainNode | undefined> {
  if (text.length > MAX_CHARACTERS) return undefined;
  if (parser === "babel") {
    const program = await parseScript(path, text);
    return program && copyBabel(new Source(text), undefined, "", asNode(program));
  }
  const tree = await readTree(parser, text, "roles");
  return tree?.hasError ? undefined : tree?.root;
}

/** Copies either the tokens or the roles, since each costs time. `undefined` for a tree that is too deep. */
export function readTree(grammar: Grammar, text: string, detail: "tokens" | "roles"): Promise<Tree | undefined> {
  // The grammar of Go wants a line break at the end.
  return readSyntaxTree(grammar, `${text}\n`, (root) => copyTreeSitter(new Source(text), root, detail === "tokens"));
}

function isScriptNode(value: unknown): value is ScriptNode {
  return isMapping(value) && typeof value.type === "string";
}

function copyBabel(
  source: Source,
  parent: PlainNode | undefined,
  role: string,
  node: ScriptNode,
): PlainNode | undefined {
  const copy = new PlainNode(source, parent, role, node.type, node.start, node.end, node);
  if (copy.depth > MAX_DEPTH) return undefined;
  parent?.children.push(copy);
  for (const key in node) {
    const value = node[key];
    if (typeof value !== "object") continue;
    for (const child of Array.isArray(value) ? value : [value]) {
      if (isScriptNode(child) && !copyBabel(source, copy, key, child)) return undefined;
    }
  }
  copy.children.sort((left, right) => left.start - right.start);
  return copy;
}

function copyTreeSitter(source: Source, original: SyntaxNode, hasTokens: boolean): Tree | undefined {
  const { language } = original.tree;
  using cleanup = new DisposableStack();
  const cursor = cleanup.adopt(original.walk(), (cursor) => cursor.delete());
  const root = new PlainNode(source, undefined, "", original.type, 0, source.text.length);
  const nodes = [root];
  const comments: PlainNode[] = [];
  const namedTypes: boolean[] = [];
  let parent = root;
  for (let hasNode = cursor.gotoFirstChild(); hasNode;) {
    const typeId = cursor.nodeTypeId;
    const type = language.types[typeId] ?? "ERROR";
    const isNamed = namedTypes[typeId] ??= language.nodeTypeIsNamed(typeId);
    if ((isNamed || hasTokens) && type !== "line_continuation") {
      const role = hasTokens ? "" : cursor.currentFieldName ?? String(parent.children.length);
      const node = new PlainNode(source, parent, role, type, cursor.startIndex, cursor.endIndex);
      if (type.endsWith("comment")) comments.push(node);
      else {
        nodes.push(node);
        parent.children.push(node);
        // Most nodes are tokens, and need not be asked for children.
        if (isNamed && type !== "identifier" && cursor.gotoFirstChild()) {
          if (node.depth > MAX_DEPTH) return undefined;
          parent = node;
          continue;
        }
      }
    }
    while (!(hasNode = cursor.gotoNextSibling()) && parent.parent !== undefined) {
      // A block of Python's takes in the comments after it.
      if (parent.end <= (comments.at(-1)?.end ?? 0)) parent.end = parent.children.at(-1)?.end ?? parent.start;
      cursor.gotoParent();
      parent = parent.parent;
    }
  }
  return { text: source.text, root, nodes, comments, hasError: original.hasError };
}
