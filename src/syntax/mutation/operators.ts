import type { PlainNode } from "../plain_tree.ts";
import type { Dialect, Kind } from "./dialect.ts";

export interface Operator {
  /** In lower case, with single spaces. */
  readonly symbol: string;
  readonly start: number;
  readonly end: number;
}

/** The operators of an operation: what is left between its operands, apart from brackets and comments. */
export function operatorsOf(node: PlainNode, dialect: Dialect): Operator[] {
  const token = new RegExp(
    `${dialect.comment}|(is[ \\t]+not\\b|not[ \\t]+in\\b|\\w+|(?:(?!/\\*)[-+*/%<>=!&|^~?.:])+)`,
    "g",
  );
  const starts = [node.start, ...node.children.map(({ end }) => end)];
  return starts.flatMap((from, index) => {
    const gap = node.source.text.slice(from, node.children[index]?.start ?? node.end);
    return [...gap.matchAll(token)].flatMap(({ 1: symbol, index: at }) =>
      symbol
        ? { symbol: symbol.toLowerCase().replace(/\s+/, " "), start: from + at, end: from + at + symbol.length }
        : []
    );
  });
}

/** The operators whose replacement may bind differently. */
const REGROUPING = new Set(["&&", "||", "??", "and", "or", "xor", "**", "&", "|", "^", "&^"]);

/** The operation's text with another operator, and with the brackets that keep its operands the same. */
export function withOperator(node: PlainNode, operator: Operator, symbol: string, dialect: Dialect): string {
  const regroups = REGROUPING.has(operator.symbol);
  const { text } = node.source;
  const [first, last] = [node.children[0], node.children.at(-1)];
  const side = (operand: PlainNode | undefined, from: number, to: number): string =>
    regroups && operand && needsBrackets(operand, operator, dialect)
      ? `${text.slice(from, operand.start)}(${operand.text})${text.slice(operand.end, to)}`
      : text.slice(from, to);
  const right = side(last, operator.end, node.end);
  // Without the space, `a+-b` would become `a--b`.
  const changed = side(first, node.start, operator.start) + symbol + (/^[-+*/&<]/.test(right) ? " " : "") + right;
  const isOperand = ["binary", "unary"].includes(kindOf(node.parent, dialect) ?? "") && !isBracketed(node);
  return regroups && isOperand ? `(${changed})` : changed;
}

function needsBrackets(operand: PlainNode, outer: Operator, dialect: Dialect): boolean {
  if (kindOf(operand, dialect) !== "binary" || isBracketed(operand)) return false;
  // Only another logical operator binds loosely enough to matter beneath a logical one.
  return !isLogical(outer) || operatorsOf(operand, dialect).some(isLogical);
}

function isLogical({ symbol }: Operator): boolean {
  return /^(&&|\|\||\?\?|and|x?or)$/.test(symbol);
}

/** Babel keeps no node for round brackets. */
function isBracketed({ facts }: PlainNode): boolean {
  return (facts.extra as { parenthesized?: boolean } | undefined)?.parenthesized === true;
}

export function kindOf(node: PlainNode | undefined, dialect: Dialect): Kind | undefined {
  return node && dialect.kinds[node.type];
}

/** Whether a value is plainly a string, so that arithmetic on it would only fail. */
export function isText(node: PlainNode, dialect: Dialect): boolean {
  const kind = kindOf(node, dialect);
  if (kind === "binary" || kind === "assignment" || kind === "group") {
    return node.children.some((operand) => isText(operand, dialect));
  }
  return kind === "string" || dialect.isText?.(node) === true;
}
