import { type CodeKind, executableIf, kindOfTree } from "../code_kind.ts";
import { contains, type SyntaxNode } from "../tree_sitter.ts";
import type { Language } from "./language.ts";

/** `go test -cover` counts only what is inside a function's body, so a variable's initial value does not execute. */
export const go: Language = {
  extensions: [".go"],
  codeKind: (text: string): Promise<CodeKind> => kindOfTree("go", text, classify),
};

const DECLARATIONS = new Set([
  "const_declaration",
  "function_declaration",
  "import_declaration",
  "method_declaration",
  "package_clause",
  "type_declaration",
  "var_declaration",
]);

function classify(node: SyntaxNode): CodeKind {
  return executableIf(!DECLARATIONS.has(node.type) || contains(node, ["block"]));
}
