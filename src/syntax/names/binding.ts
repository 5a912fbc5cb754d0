import type { PlainNode } from "../plain_tree.ts";

/** One place that gives a name a value. */
export interface Binding {
  /** The name. */
  readonly node: PlainNode;
  /** The expression that the value comes from, where one does. */
  readonly value?: PlainNode | undefined;
  /** The module that the value comes from, as the import spells it. */
  readonly module?: string;
  /** The members to take from `value` or `module`, as in `["a", "b"]` for `const { a: { b } } = value`. */
  readonly path: readonly string[];
}

/** How one language binds names. */
export interface Scoping {
  /** The type of a name's node. */
  readonly identifier: string;
  /** If the name is given a value here: how, and the scope that it is declared in, if this declares it. */
  bindingAt(name: PlainNode): (Binding & { readonly scope: PlainNode | undefined }) | undefined;
  /** The object and the member's name, if the node reads a member whose name is spelled out. */
  memberAt(node: PlainNode): readonly [object: PlainNode, member: string] | undefined;
  /** The callee and the arguments, if the node is a call. */
  callAt(node: PlainNode): readonly [callee: PlainNode, args: readonly PlainNode[]] | undefined;
  /** The expression within, if the node only brackets it or states its type. */
  unwrap(node: PlainNode): PlainNode | undefined;
  /** The module, if the node is an expression that loads one. */
  moduleAt?(node: PlainNode): string | undefined;
}
