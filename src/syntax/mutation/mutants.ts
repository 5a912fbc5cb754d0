import { isDeclarationFile, languageOf } from "../languages/languages.ts";
import { type PlainNode, readPlainTree } from "../plain_tree.ts";
import { type Dialect, functionOf } from "./dialect.ts";
import { go } from "./dialects/go.ts";
import { javascript } from "./dialects/javascript.ts";
import { php } from "./dialects/php.ts";
import { python } from "./dialects/python.ts";
import { rust } from "./dialects/rust.ts";
import { breaksIn, isWholeStatement, MUTATORS } from "./mutators.ts";

/** One small fault: `replacement` in place of a range of the text. Both have the same number of lines. */
export interface Mutant {
  readonly mutator: string;
  /** A UTF-16 offset. */
  readonly start: number;
  readonly end: number;
  readonly replacement: string;
  readonly line: number;
  /** The first line of the innermost statement, which is the line that coverage tools count. */
  readonly statementLine: number;
  /** The lines of the innermost function's body; `undefined` for code that runs at load time. */
  readonly body: [first: number, last: number] | undefined;
  /** Whether the range is a whole expression. If not, it is a whole statement. */
  readonly isExpression: boolean;
}

const DIALECTS: readonly Dialect[] = [go, javascript, php, python, rust];
/** Nested operations each repeat their text, so without a limit the mutants of a file could be its size squared. */
const MAX_REPLACED_CHARACTERS = 5_000;

export function canMutate(path: string): boolean {
  return dialectOf(path) !== undefined;
}

/** Every mutant of a source, in source order. A source that does not parse has none. */
export async function mutantsOf(path: string, text: string): Promise<Mutant[]> {
  const dialect = dialectOf(path);
  const root = dialect && await readPlainTree(dialect.parser, path, text);
  if (!dialect || !root) return [];
  const { noise } = dialect;
  return root.subtree((node) => noise.has(node.type) || noise.has(node.slot) || dialect.isNoise(node))
    .filter(({ start, end }) => end - start <= MAX_REPLACED_CHARACTERS)
    .flatMap((node) => mutantsAt(node, dialect));
}

function dialectOf(path: string): Dialect | undefined {
  return isDeclarationFile(path) ? undefined : DIALECTS.find(({ language }) => language === languageOf(path));
}

function mutantsAt(node: PlainNode, dialect: Dialect): Mutant[] {
  const mutators = new Map<string, string>();
  for (const { name, replacements } of MUTATORS) {
    for (const draft of replacements(node, dialect)) {
      const replacement = draft === undefined ? undefined : fitted(draft, node, dialect);
      if (replacement && replacement !== node.text && !mutators.has(replacement)) mutators.set(replacement, name);
    }
  }
  if (mutators.size === 0) return [];
  const { start, end, line } = node;
  const statementLine = (node.closest(dialect.isStatement) ?? node).line;
  const body = functionOf(node, dialect)?.child("body");
  const isExpression = !isWholeStatement(node);
  return [...mutators].map(([replacement, mutator]) => (
    {
      mutator,
      start,
      end,
      replacement,
      line,
      statementLine,
      body: body && [...node.source.spanOf(body)],
      isExpression,
    }
  ));
}

/** Gives a replacement the node's number of lines, and keeps it from running into the code on either side. */
function fitted(draft: string, node: PlainNode, dialect: Dialect): string | undefined {
  const lost = breaksIn(node.text).slice(breaksIn(draft).length);
  // Go ends a statement at a line break after a value, even within brackets.
  const padded = lost === "" ? draft : dialect.parser === "go" ? `(${lost}${draft})` : `(${draft}${lost})`;
  const { text } = node.source;
  if (dialect.parser === "babel" && /^([-+([`/<{]|(function|class|async|let)\b)/.test(padded)) {
    // A statement that starts like this continues the line above it, or is a declaration.
    const opens = node.closest(({ start, type }) => start === node.start && type === "ExpressionStatement");
    if (opens && padded[0] !== node.text[0] && !node.is("UpdateExpression")) return undefined;
  }
  const before = /\w\w/.test(text.charAt(node.start - 1) + padded[0]) ? " " : "";
  const after = /\w\w|\d\./.test(padded.at(-1) + text.charAt(node.end)) ? " " : "";
  return before + padded + after;
}
