import type { PlainNode } from "../../plain_tree.ts";
import { addPythonReferences } from "../../references/python.ts";
import { type Dialect, directivesLike, generatorMark } from "../dialect.ts";
import { isRefusedByPython } from "./python_refusals.ts";

/** These compile a function, or make another of its source, so that its own lines never run. */
const COMPILING_DECORATOR = /^@\s*(\w+\.)*(n?jit|(gu)?vectorize|cfunc|stencil|script|compile|kernel)\b|^@tf\.function/;

const MAX_COMMENT_LINES = 1_000;
const PARENTHESES = ["(", ")"];

/** A lambda is no unit: it shares its line, and coverage.py records nothing finer. */
export const pythonDialect: Dialect = {
  grammar: "python",
  functions: ["function_definition"],
  bodies: ["block"],
  holders: ["class_definition"],
  verbatim: ["string"],
  lists: ["argument_list", "parameters", "lambda_parameters", "list", "set", "dictionary", "import_from_statement"],
  optional: {
    module: [";"],
    block: [";"],
    import_from_statement: PARENTHESES,
    tuple: PARENTHESES,
    tuple_pattern: PARENTHESES,
  },
  synonyms: { expression_list: "tuple", pattern_list: "tuple_pattern" },
  unparenthesized: [
    ...["return_statement", "assert_statement", "if_statement", "elif_clause", "while_statement"],
    ...["assignment", "argument_list", "keyword_argument", "parenthesized_expression"],
    ...["augmented_assignment", "for_statement", "pair"],
  ],
  parenthesized: ["named_expression", "yield"],
  isInert,
  isMeasured: ({ parent }) =>
    parent?.type !== "decorated_definition" ||
    !parent.children.some(({ text }) => COMPILING_DECORATOR.test(text)),
  hoisted(node: PlainNode): string | undefined {
    if (node.type === "yield") return generatorMark(node, ["lambda"]);
    return node.type === "block" && node.parent?.type === "function_definition" ? docstringOf(node) : undefined;
  },
  spelling,
  directives: directivesLike(/^#!|coding[:=]|pragma[:\s]/i),
  isTooCostly: hasEndlessComments,
  isRefused: isRefusedByPython,
  addReferences: addPythonReferences,
};

/** At each line of a run of comments, the grammar reads on to the end of the run. */
function hasEndlessComments(text: string): boolean {
  let run = 0;
  for (const [, first] of text.matchAll(/^[ \t]*(\S)/gm)) {
    run = first === "#" ? run + 1 : 0;
    if (run > MAX_COMMENT_LINES) return true;
  }
  return false;
}

const CONSTANTS = ["string", "concatenated_string", "ellipsis", "integer", "none"];

function isInert({ type, children: [value] }: PlainNode): boolean {
  if (type !== "expression_statement") return type === "global_statement" || type === "nonlocal_statement";
  if (value?.type === "assignment") return value.childOfType("=") === undefined;
  return CONSTANTS.includes(value?.type ?? "") && value?.childOfType("interpolation") === undefined;
}

function docstringOf({ children: [first] }: PlainNode): string | undefined {
  let value = first?.type === "expression_statement" ? first.children[0] : undefined;
  while (value?.type === "parenthesized_expression") value = value.children[1];
  if (value?.type === "string") return spelling(value);
  return value?.type === "concatenated_string" ? JSON.stringify(value.children.map(spelling)) : undefined;
}

/** A string's prefix and content, without its quotes. */
function spelling({ text, children }: PlainNode): string {
  const [opening = "", closing = ""] = [children[0]?.text, children.at(-1)?.text];
  const prefix = opening.replace(/["']+/, "").toLowerCase();
  const content = text.slice(opening.length, -closing.length);
  // An escaped quote is a quote, except in a raw string or within the braces of a formatted one.
  return `${prefix}"${/[rft]/.test(prefix) ? content : content.replace(/\\(["'])|(\\\\)/g, "$1$2")}`;
}
