import { type PlainNode, readTree, type Tree } from "../plain_tree.ts";
import { Found } from "../references/found.ts";
import type { Dialect } from "./dialect.ts";
import type { Reading } from "./reading.ts";
import { Draft, qualified } from "./units.ts";

/** Outlines a file of any language that has a grammar. */
export async function outlineTree(dialect: Dialect, text: string): Promise<Reading> {
  const found = new Found();
  const unread = { units: [], types: "", plainComments: [], found };
  const tree = dialect.isTooCostly?.(text) ? undefined : await readTree(dialect.grammar, text, "tokens");
  if (tree === undefined) return unread;
  dialect.addReferences?.(tree, found);
  if (tree.hasError || dialect.isRefused?.(tree)) return unread;
  return { ...unread, ...new Walk(dialect, tree).read() };
}

const CLOSERS = [")", "]", "}"];

/** One pass over a tree, which writes each node to the unit that it belongs to. */
class Walk {
  readonly #dialect: Dialect;
  readonly #tree: Tree;
  readonly #verbatim: ReadonlySet<string>;
  readonly #naming: ReadonlySet<string>;
  /** The directives that are still to be written, last first. */
  readonly #directives: { start: number; text: string }[] = [];
  #unit: Draft;
  /** What the unit adds to its parent. A function with two `yield`s is no more a generator than one with one. */
  #hoisted: Set<string> = new Set();

  constructor(dialect: Dialect, tree: Tree) {
    this.#dialect = dialect;
    this.#tree = tree;
    this.#verbatim = new Set(dialect.verbatim);
    this.#naming = new Set([...dialect.functions, ...dialect.holders]);
    this.#unit = Draft.topLevel(tree.text, tree.root.children);
  }

  read(): Pick<Reading, "units" | "plainComments"> {
    const { text, root, comments } = this.#tree;
    const directiveIn = this.#dialect.directives(this.#tree);
    const plainComments: PlainNode[] = [];
    for (const comment of comments) {
      const directive = directiveIn(comment);
      if (directive === undefined) plainComments.push(comment);
      else this.#directives.push({ start: comment.start, text: directive });
    }
    this.#directives.reverse();
    this.#unit.code += withLength(this.#dialect.margins?.(text) ?? "");
    this.#write(root, "");
    this.#writeDirectivesBefore(Infinity);
    return { units: this.#unit.finish(text, comments), plainComments };
  }

  #writeDirectivesBefore(offset: number): void {
    while (this.#directives.length > 0 && this.#directives.at(-1)!.start < offset) {
      this.#unit.code += `/${withLength(this.#directives.pop()!.text.trimEnd())}`;
    }
  }

  #write(node: PlainNode, name: string): void {
    const dialect = this.#dialect;
    const { type, children } = node;
    this.#writeDirectivesBefore(node.start);
    if (this.#verbatim.has(type)) {
      this.#unit.code += `'${withLength(dialect.spelling?.(node) ?? node.text)}`;
      return this.#hoistWithin(node);
    }
    if (children.length === 0 && node.parent !== undefined) {
      this.#unit.code += withLength(node.text);
      return;
    }
    this.#hoist(node);
    if (type === "parenthesized_expression" && this.#areIdleParentheses(node)) return this.#write(children[1]!, name);
    const isNaming = this.#naming.has(type);
    if (isNaming) name = qualified(name, dialect.nameOf?.(node) ?? node.childOfType("identifier", "name")?.text ?? "");
    const body = isNaming ? this.#bodyOf(node) : undefined;
    const optional = dialect.optional?.[type];
    const comma = this.#idleCommaOf(node);
    this.#unit.code += `(${dialect.synonyms?.[type] ?? type} `;
    for (const child of children) {
      if (child === body) this.#writeBody(node, body, name);
      else if (child !== comma && !optional?.includes(child.type)) this.#write(child, name);
    }
    this.#unit.code += ")";
  }

  #hoist(node: PlainNode): void {
    const hoisted = this.#unit.parent && this.#dialect.hoisted?.(node);
    if (hoisted !== undefined) this.#hoisted.add(hoisted);
  }

  #hoistWithin(node: PlainNode): void {
    this.#hoist(node);
    for (const child of node.children) this.#hoistWithin(child);
  }

  #bodyOf(node: PlainNode): PlainNode | undefined {
    const { functions, bodies, isMeasured } = this.#dialect;
    return functions.includes(node.type) && isMeasured?.(node) !== false ? node.childOfType(...bodies) : undefined;
  }

  #areIdleParentheses({ parent, children }: PlainNode): boolean {
    const { unparenthesized, parenthesized } = this.#dialect;
    return children.length === 3 && unparenthesized.includes(parent?.type ?? "") &&
      !parenthesized?.includes(children[1]!.type);
  }

  /** A trailing comma that means nothing. That of `(a,)` does. */
  #idleCommaOf({ type, children }: PlainNode): PlainNode | undefined {
    const last = children.at(CLOSERS.includes(children.at(-1)?.type ?? "") ? -2 : -1);
    if (last?.type !== ",") return undefined;
    return this.#dialect.lists.includes(type) || children.find((child) => child.type === ",") !== last
      ? last
      : undefined;
  }

  #writeBody(callable: PlainNode, body: PlainNode, name: string): void {
    const [parent, parentHoisted] = [this.#unit, this.#hoisted];
    const statements = (body.childOfType("statement_list") ?? body).children.filter(({ type }) => /^\w/.test(type));
    this.#writeDirectivesBefore(body.start);
    this.#unit = parent.open(name, {
      start: callable.parent?.type === "decorated_definition" ? callable.parent.start : callable.start,
      opening: body.childOfType("{", "=>")?.start ?? callable.childOfType(":")?.start ?? body.start,
      body,
      statements,
      entry: statements.find((statement) => !this.#dialect.isInert?.(statement)),
    });
    this.#hoisted = new Set();
    this.#write(body, name);
    this.#writeDirectivesBefore(body.end);
    for (const hoisted of this.#hoisted) parent.code += `^${withLength(hoisted)}`;
    [this.#unit, this.#hoisted] = [parent, parentHoisted];
  }
}

/** A text with its length before it, so that no text can pass for the syntax around it. */
function withLength(text: string): string {
  return `${text.length}:${text}`;
}
