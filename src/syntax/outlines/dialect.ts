import type { PlainNode, Tree } from "../plain_tree.ts";
import type { Found } from "../references/found.ts";
import type { Grammar } from "../tree_sitter.ts";

/** How the tree of one grammar is outlined. The strings are types of nodes. */
export interface Dialect {
  readonly grammar: Grammar;
  /** The nodes whose bodies are units. */
  readonly functions: readonly string[];
  readonly bodies: readonly string[];
  /** The other nodes that lend their name to the functions within them. */
  readonly holders: readonly string[];
  /** The nodes that are compared as text, because every character in them may count. */
  readonly verbatim: readonly string[];
  /** The lists in which even one item may have a comma after it, to no effect. */
  readonly lists: readonly string[];
  /** By their parent, the tokens that mean nothing. */
  readonly optional?: Readonly<Record<string, readonly string[]>>;
  /** The nodes that are another way to write a node. */
  readonly synonyms?: Readonly<Record<string, string>>;
  /**
   * The nodes in which parentheses around a whole child mean nothing. Elsewhere they count, as a grammar may give two
   * operators another precedence than the language does.
   */
  readonly unparenthesized: readonly string[];
  /** The expressions that are invalid there without them. */
  readonly parenthesized?: readonly string[];
  /** The statements that do nothing when they are reached, and that coverage tools may not count. */
  isInert?(statement: PlainNode): boolean;
  /** Whether coverage tools see a function's body run. If not, it stays in its parent. */
  isMeasured?(callable: PlainNode): boolean;
  /** What a node of a body adds to the parent's code, because it acts without a call. */
  hoisted?(node: PlainNode): string | undefined;
  /** The text of a verbatim node, in one spelling. */
  spelling?(node: PlainNode): string;
  /** What counts of the text that lies outside every node. */
  margins?(text: string): string;
  nameOf?(node: PlainNode): string | undefined;
  /** Gives a function that says what tools or code read in a comment; `undefined` for a plain one. */
  directives(tree: Tree): (comment: PlainNode) => string | undefined;
  /** Whether the grammar would take too long over a text. */
  isTooCostly?(text: string): boolean;
  /** Whether the language refuses what the grammar accepted. */
  isRefused?(tree: Tree): boolean;
  addReferences?(tree: Tree, found: Found): void;
}

/** For a language in which a comment's own text says whether it is a directive. */
export function directivesLike(pattern: RegExp): Dialect["directives"] {
  return () => ({ text }) => pattern.test(text) ? text : undefined;
}

/** What a `yield` adds to the parent. The `inner` functions are no units, but have yields of their own. */
export function generatorMark(node: PlainNode, inner: readonly string[]): string {
  return node.enclosing(inner) === undefined ? "yield" : "inner yield";
}
