import type { PlainNode, Tree } from "../../plain_tree.ts";

const SCOPES = ["function_definition", "class_definition", "lambda"];
const CLAUSES = ["elif_clause", "else_clause", "except_clause", "finally_clause"];
const SUITES = ["module", "block", "decorated_definition"];
const LOOPS = ["for_statement", "while_statement"];

/** The grammar is lenient. These are the slips that it accepts, and that keep Python from loading a file. */
export function isRefusedByPython({ nodes, text }: Tree): boolean {
  return hasBrokenLine(nodes, text) || nodes.some((node) => {
    switch (node.type) {
      case "module":
        return node.children.some((statement) => Boolean(indentOf(statement, text)));
      case "block":
        return node.children.length === 0 || !areAligned(node.children, text);
      case "decorated_definition":
        return !areAligned(node.children, text);
      case "try_statement":
        return node.childOfType("except_clause", "finally_clause") === undefined;
      case "print_statement":
      case "exec_statement":
        return node.childOfType("chevron") === undefined;
      case "break_statement":
      case "continue_statement":
        return !LOOPS.includes(node.enclosing([...LOOPS, ...SCOPES])?.type ?? "");
      case "await":
        return node.enclosing([...SCOPES, "generator_expression"])?.children[0]?.type === "def";
      case "wildcard_import":
        return node.enclosing(SCOPES) !== undefined;
      default:
        return CLAUSES.includes(node.type) && !areAligned([node.parent ?? node, node], text);
    }
  });
}

/** Whether a statement goes on to another line with no bracket or backslash to carry it there. */
function hasBrokenLine(nodes: readonly PlainNode[], text: string): boolean {
  let [brackets, statementStart, stringEnd] = [0, 0, 0];
  for (const node of nodes) {
    const { type, start, end, parent } = node;
    if (start < stringEnd || type === "block") continue;
    if (brackets === 0 && start !== statementStart) {
      if (SUITES.includes(parent?.type ?? "") || CLAUSES.includes(type)) statementStart = start;
      else if (indentOf(node, text) !== undefined) return true;
    }
    if (type === "string") stringEnd = end;
    else if (type === "(" || type === "[" || type === "{") brackets++;
    else if (type === ")" || type === "]" || type === "}") brackets--;
  }
  return false;
}

function areAligned(nodes: readonly PlainNode[], text: string): boolean {
  return new Set(nodes.flatMap((node) => indentOf(node, text) ?? [])).size <= 1;
}

/** `undefined` if the node does not start its line. */
function indentOf({ start }: PlainNode, text: string): string | undefined {
  let from = start;
  while (text[from - 1] === " " || text[from - 1] === "\t") from--;
  return from === 0 || (text[from - 1] === "\n" && text[from - 2] !== "\\") ? text.slice(from, start) : undefined;
}
