import { enclosing, type Tree, type Twig } from "../outlines/tree.ts";

const SCOPES = ["function_definition", "class_definition", "lambda"];
const LOOPS = ["for_statement", "while_statement"];

/** The grammar is lenient. These are the slips that it accepts, and that keep Python from loading a file. */
export function isRefusedByPython({ nodes, text }: Tree): boolean {
  return nodes.some((node) => {
    switch (node.type) {
      case "module":
        return node.children.some((statement) => Boolean(indentOf(statement, text)));
      case "block":
        return node.children.length === 0 || !areAligned(node.children, text);
      case "decorated_definition":
        return !areAligned(node.children, text);
      case "elif_clause":
      case "else_clause":
      case "except_clause":
      case "finally_clause":
        return !areAligned([node.parent ?? node, node], text);
      case "try_statement":
        return node.child("except_clause", "finally_clause") === undefined;
      case "print_statement":
      case "exec_statement":
        return node.child("chevron") === undefined;
      case "break_statement":
      case "continue_statement":
        return !LOOPS.includes(enclosing(node, [...LOOPS, ...SCOPES])?.type ?? "");
      case "await":
        return enclosing(node, [...SCOPES, "generator_expression"])?.children[0]?.type === "def";
      case "wildcard_import":
        return enclosing(node, SCOPES) !== undefined;
      default:
        return false;
    }
  });
}

function areAligned(nodes: readonly Twig[], text: string): boolean {
  return new Set(nodes.flatMap((node) => indentOf(node, text) ?? [])).size <= 1;
}

/** `undefined` if the node does not start its line. */
function indentOf({ start }: Twig, text: string): string | undefined {
  let from = start;
  while (text[from - 1] === " " || text[from - 1] === "\t") from--;
  return from === 0 || (text[from - 1] === "\n" && text[from - 2] !== "\\") ? text.slice(from, start) : undefined;
}
