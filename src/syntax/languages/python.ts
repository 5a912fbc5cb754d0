import { type CodeKind, executableIf, kindOfTree } from "../code_kind.ts";
import { contains, partsOf, type SyntaxNode } from "../tree_sitter.ts";
import type { Language } from "./language.ts";

/** The condition of a block that only a type checker enters. */
export const TYPE_CHECKING = /^(\w+\.)?TYPE_CHECKING$/;

export const python: Language = {
  extensions: [".py", ".pyi"],
  declarationSuffixes: [".pyi"],
  codeKind: (text: string): Promise<CodeKind> => kindOfTree("python", text, classify),
};

function classify(node: SyntaxNode): CodeKind | SyntaxNode[] {
  switch (node.type) {
    case "ellipsis":
    case "future_import_statement":
    case "import_from_statement":
    case "import_statement":
    case "pass_statement":
    case "type_alias_statement":
      return "declarations";
    case "string":
      return executableIf(contains(node, ["interpolation"]));
    case "block":
    case "concatenated_string":
    case "else_clause":
    case "expression_list":
    case "expression_statement":
    case "list":
    case "parenthesized_expression":
    case "tuple":
      return partsOf(node);
    case "assignment":
    case "augmented_assignment":
      return node.childForFieldName("left")?.text === "__all__" ? node.childrenForFieldName("right") : "executable";
    case "if_statement": {
      const [condition, ...branches] = partsOf(node);
      return TYPE_CHECKING.test(condition?.text ?? "") ? branches : "executable";
    }
    default:
      return "executable";
  }
}
