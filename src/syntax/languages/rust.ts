import { type CodeKind, executableIf, kindOfTree } from "../code_kind.ts";
import { contains, partsOf, type SyntaxNode } from "../tree_sitter.ts";
import type { Language } from "./language.ts";

/** A macro can expand to anything, so defining or invoking one executes. Attributes, such as `derive`, do not. */
export const rust: Language = {
  extensions: [".rs"],
  codeKind: (text: string): Promise<CodeKind> => kindOfTree("rust", text, classify),
};

function classify(node: SyntaxNode): CodeKind | SyntaxNode[] {
  switch (node.type) {
    case "empty_statement":
      return "blank";
    case "associated_type":
    case "attribute_item":
    case "extern_crate_declaration":
    case "function_signature_item":
    case "inner_attribute_item":
    case "use_declaration":
      return "declarations";
    case "foreign_mod_item":
    case "impl_item":
    case "mod_item":
    case "trait_item":
      return partsOf(node.childForFieldName("body"));
    case "const_item":
    case "enum_item":
    case "static_item":
    case "struct_item":
    case "type_item":
    case "union_item":
      return executableIf(contains(node, ["block", "closure_expression", "macro_invocation"]));
    default:
      return "executable";
  }
}
