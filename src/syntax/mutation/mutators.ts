import type { PlainNode } from "../plain_tree.ts";
import type { Dialect, Kind, Use } from "./dialect.ts";
import { isText, kindOf, operatorsOf, withOperator } from "./operators.ts";

/** One way to put a fault into code. */
export interface Mutator {
  readonly name: string;
  /** The texts that may stand in the node's place. */
  replacements(node: PlainNode, dialect: Dialect): readonly (string | undefined)[];
}

const LITERALS: readonly (Kind | undefined)[] = ["boolean", "number", "string", "null"];
const ARITHMETIC = { "+": "-", "-": "+", "*": "/", "/": "*", "//": "*", "%": "*", "**": "*" };
const BITWISE = { "&": "|", "|": "&", "^": "&", "&^": "&", "<<": ">>", ">>": "<<", ">>>": "<<" };
const LOGICAL = { "&&": "||", "||": "&&", "??": "&&" };
const ASSIGNMENT = Object.fromEntries(
  Object.entries({ ...ARITHMETIC, ...BITWISE, ...LOGICAL }).map(([from, to]) => [`${from}=`, `${to}=`]),
);

/** Where two mutators give the same text, the first keeps it. */
export const MUTATORS: readonly Mutator[] = [
  swap("arithmetic", "binary", ARITHMETIC),
  swap("bitwise", "binary", BITWISE),
  swap("logical", "binary", { ...LOGICAL, and: "or", or: "and", xor: "or" }),
  swap("boundary", "binary", { "<": "<=", "<=": "<", ">": ">=", ">=": ">" }),
  swap("comparison", "binary", { "<": ">=", "<=": ">", ">": "<=", ">=": "<", in: "not in", "not in": "in" }),
  swap("equality", "binary", {
    ...{ "==": "!=", "!=": "==", "===": "!==", "!==": "===", "<>": "==" },
    ...{ is: "is not", "is not": "is" },
  }),
  swap("update", "update", { "++": "--", "--": "++" }),
  swap("assignment", "assignment", { ...ASSIGNMENT, ".=": "=" }),
  on("unary", "unary", (node) => /^(!|-|~|not\b)[ \t]*(?!0$)([^]+)/.exec(node.text)?.[2]),
  { name: "condition", replacements: forcedOutcomes },
  on("boolean", "boolean", ({ text }) => {
    const opposite = /^t/i.test(text) ? "false" : "true";
    return /^[TF]/.test(text) ? opposite.replace(/./, (initial) => initial.toUpperCase()) : opposite;
  }),
  on("number", "number", ({ text }) => otherNumber(text)),
  on("string", "string", (node, dialect) => dialect.quoted(/^\w*(["'`])\1+$/.test(node.text) ? "mutated" : "", node)),
  on("collection", "collection", (node, dialect) => dialect.refilled(node)),
  {
    name: "return-value",
    replacements: (node, dialect) =>
      useOf(node, dialect) === "result" && !LITERALS.includes(kindOf(node, dialect)) ? [dialect.otherResult(node)] : [],
  },
  removal("removed-call", (effect, dialect) => kindOf(effect, dialect) === "call"),
  // A local variable that is never set only crashes, but a field keeps its old value.
  removal("removed-assignment", (effect, dialect) => {
    const target = effect.child("left");
    const single = target?.is("expression_list") ? target.children[0] : target;
    return kindOf(effect, dialect) === "assignment" && kindOf(single, dialect) === "member";
  }),
];

function on(name: string, kind: Kind, replace: (node: PlainNode, dialect: Dialect) => string | undefined): Mutator {
  // The literal of `while (true)` is only the spelling of a loop.
  const applies = (node: PlainNode, dialect: Dialect): boolean =>
    kindOf(node, dialect) === kind && !(LITERALS.includes(kind) && useOf(node, dialect) === "loop");
  return { name, replacements: (node, dialect) => applies(node, dialect) ? [replace(node, dialect)] : [] };
}

function swap(name: string, kind: Kind, table: Readonly<Record<string, string>>): Mutator {
  const replacements = (node: PlainNode, dialect: Dialect): string[] => {
    if (kindOf(node, dialect) !== kind) return [];
    return operatorsOf(node, dialect).flatMap((operator) => {
      const symbol = table[operator.symbol];
      // Only Python negates `in` with an operator.
      if (symbol === undefined || (operator.symbol === "in" && dialect.parser !== "python")) return [];
      if (/^[+*%]=?$/.test(operator.symbol) && isText(node, dialect)) return [];
      return withOperator(node, operator, symbol, dialect);
    });
  };
  return { name, replacements };
}

function removal(name: string, applies: (effect: PlainNode, dialect: Dialect) => boolean): Mutator {
  const replacements = (node: PlainNode, dialect: Dialect): (string | undefined)[] => {
    if (!isWholeStatement(node)) return [];
    const inner = node.subtree((part) => part.depth > node.depth + 2);
    const effect = inner.find((part) => !/^(expression_?statement|defer_statement|await)/i.test(part.type));
    if (!effect || !applies(effect, dialect) || dialect.isNoise(effect)) return [];
    return [dialect.removed(node, breaksIn(node.text))];
  };
  return { name, replacements };
}

/** Whether a node that can be mutated is a statement, and no expression. */
export function isWholeStatement({ type }: PlainNode): boolean {
  return /^(ExpressionStatement|(expression|defer|assignment|inc|dec)_statement|augmented_assignment)$/.test(type);
}

export function breaksIn(text: string): string {
  return text.match(/\r?\n/g)?.join("") ?? "";
}

/** What the code around an expression does with it, seen through round brackets. */
function useOf(node: PlainNode, dialect: Dialect): Use | undefined {
  if (kindOf(node, dialect) === "group" || /(_clause|^BlockStatement)$/.test(node.type)) return undefined;
  const outer = outermost(node, dialect);
  if (dialect.isResult?.(outer)) return "result";
  const isListed = outer.parent?.is("expression_list") && dialect.parser === "go";
  return dialect.uses[(isListed ? outer.parent ?? outer : outer).slot];
}

function outermost(node: PlainNode, dialect: Dialect): PlainNode {
  return node.closest(({ parent }) => kindOf(parent, dialect) !== "group") ?? node;
}

function forcedOutcomes(node: PlainNode, dialect: Dialect): string[] {
  const kind = kindOf(node, dialect);
  if (kind === "group" || LITERALS.includes(kind)) return [];
  const use = useOf(node, dialect);
  // A loop whose condition is always true would only time out.
  const outcomes = use === "branch" ? [true, false] : use === "loop" ? [false] : neutralOutcomes(node, dialect);
  return outcomes.map((outcome) => dialect.forced(node, outcome));
}

/** The value that takes one clause out of a compound condition. */
function neutralOutcomes(node: PlainNode, dialect: Dialect): boolean[] {
  const neutral = (part: PlainNode | undefined): boolean | undefined => {
    const symbol = part && kindOf(part, dialect) === "binary" ? operatorsOf(part, dialect)[0]?.symbol : undefined;
    return symbol === "&&" || symbol === "and" ? true : symbol === "||" || symbol === "or" ? false : undefined;
  };
  const chain = outermost(node, dialect).parent;
  const outcome = neutral(chain);
  if (outcome === undefined || neutral(node) !== undefined) return [];
  const whole = chain?.closest((part) => neutral(outermost(part, dialect).parent) === undefined);
  const use = whole && useOf(whole, dialect);
  return use === "branch" || use === "loop" ? [outcome] : [];
}

/** An integer gets one smaller, which cannot overflow its type; zero and fractions get one larger. */
function otherNumber(literal: string): string | undefined {
  const plain = literal.replaceAll("_", "").replace(/^0(?=[0-7]+$)/, "0o");
  const [, digits, suffix] = /^(0x[\da-f]+|0[ob]\d+|\d+)(n?)$/i.exec(plain) ?? [];
  if (digits !== undefined) {
    const other = BigInt(digits) === 0n ? 1n : BigInt(digits) - 1n;
    return suffix || Number(other) !== Number(digits) ? `${other}${suffix}` : undefined;
  }
  const other = Number(plain) + 1;
  if (!(other < Number.MAX_SAFE_INTEGER)) return undefined;
  return Number.isInteger(other) ? `${other}.0` : String(Number(other.toPrecision(15)));
}
