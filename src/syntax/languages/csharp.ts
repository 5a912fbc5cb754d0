import { type CodeKind, executableIf, kindOfTree } from "../code_kind.ts";
import { contains, partsOf, type SyntaxNode } from "../tree_sitter.ts";
import type { Language } from "./language.ts";

/** A class, struct or record always executes: the compiler writes constructors and accessors for it. */
export const csharp: Language = {
  extensions: [".cs"],
  codeKind: (text: string): Promise<CodeKind> => kindOfTree("c-sharp", text, classify),
};

function classify(node: SyntaxNode): CodeKind | SyntaxNode[] {
  switch (node.type) {
    case "preproc_endregion":
    case "preproc_nullable":
    case "preproc_pragma":
    case "preproc_region":
      return "blank";
    case "delegate_declaration":
    case "enum_declaration":
    case "extern_alias_directive":
    case "file_scoped_namespace_declaration":
    case "global_attribute":
    case "using_directive":
      return "declarations";
    case "interface_declaration":
    case "namespace_declaration":
      return partsOf(node.childForFieldName("body"));
    case "preproc_else":
      return partsOf(node);
    case "preproc_elif":
    case "preproc_if":
      return partsOf(node).slice(1);
    case "event_field_declaration":
    case "property_declaration":
      // Even in an interface, a static one has storage and generated accessors.
      return executableIf(hasBody(node) || partsOf(node).some((part) => part.text === "static"));
    case "indexer_declaration":
    case "method_declaration":
    case "operator_declaration":
      return executableIf(hasBody(node));
    default:
      return "executable";
  }
}

function hasBody(member: SyntaxNode): boolean {
  return contains(member, ["arrow_expression_clause", "block"]);
}
