import type { Language } from "../languages/language.ts";
import type { PlainNode } from "../plain_tree.ts";
import type { Grammar } from "../tree_sitter.ts";

/** What a node is to the mutators. A `group` is a pair of round brackets. */
export type Kind =
  | "binary"
  | "unary"
  | "update"
  | "assignment"
  | "boolean"
  | "number"
  | "string"
  | "collection"
  | "null"
  | "call"
  | "member"
  | "group";

/** What a place in the tree does with the expression that stands there. */
export type Use = "branch" | "loop" | "result";

/** What the mutators need to know of one language. */
export interface Dialect {
  readonly language: Language;
  readonly parser: Grammar | "babel";
  /** By node type. */
  readonly kinds: Readonly<Record<string, Kind>>;
  /** By slot. */
  readonly uses: Readonly<Record<string, Use>>;
  /** Whether a function returns this expression, where its slot does not tell. */
  isResult?(node: PlainNode): boolean;
  /** The slots whose code runs only when the function that holds them is called. */
  readonly deferred: ReadonlySet<string>;
  /** The node types and slots that hold nothing worth mutating. */
  readonly noise: ReadonlySet<string>;
  /** The source of a pattern for its comments. */
  readonly comment: string;
  /** Noise that takes more than a type or a slot to tell. */
  isNoise(node: PlainNode): boolean;
  /** Whether coverage tools count the line on which it starts. */
  isStatement(node: PlainNode): boolean;
  /** Whether a name is known to hold a string. */
  isText?(name: PlainNode): boolean;
  forced(condition: PlainNode, outcome: boolean): string;
  /** A string literal with this content, of the same type as `original`. */
  quoted(content: string, original: PlainNode): string;
  /** A collection literal without its items or, if it has none, with one. */
  refilled(collection: PlainNode): string | undefined;
  /** Another value that the function may return. */
  otherResult(result: PlainNode): string | undefined;
  /** A statement that does nothing. `breaks` are the line breaks that it must keep. */
  removed(statement: PlainNode, breaks: string): string | undefined;
}

/** Turns lists of words by value, as in `{ call: "Call New" }`, into a table by word. */
export function byWord<Value extends string>(lists: Partial<Record<Value, string>>): Record<string, Value> {
  const entries = Object.entries(lists) as [Value, string][];
  return Object.fromEntries(entries.flatMap(([value, list]) => [...words(list)].map((word) => [word, value])));
}

export function words(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}

/** The function in whose call a node runs. */
export function functionOf(node: PlainNode, { deferred }: Pick<Dialect, "deferred">): PlainNode | undefined {
  return node.closest(({ slot }) => deferred.has(slot))?.parent;
}

/** The text of what is called with a node as an argument, in Python or Go; else `""`. */
export function calleeAround({ parent }: PlainNode): string {
  return parent?.is("argument_list") && parent.parent?.child("function")?.text || "";
}

const LOGGER = /(^|[^a-z])(log|logger|logging|slog)(\(\))?(\??\.|\??->|::)/.source;
const LEVEL = /(trace|debug|info|notice|warn|warning|error|exception|critical|log|print)(f|ln|w|context)?$/.source;
const LOGGING = new RegExp(LOGGER + LEVEL, "i");

/** Whether a callee writes to a log, which tests are not expected to check. */
export function isLogging(callee: PlainNode | string | undefined): boolean {
  return LOGGING.test((typeof callee === "object" ? callee.text : callee ?? "").slice(-100));
}
