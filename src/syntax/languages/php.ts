import { type CodeKind, executableIf, kindOfTree } from "../code_kind.ts";
import { partsOf, type SyntaxNode } from "../tree_sitter.ts";
import type { Language } from "./language.ts";

/** As in PHPUnit, class constants, properties and enum cases do not execute, and even an empty method body does. */
export const php: Language = {
  extensions: [".php"],
  codeKind: (text: string): Promise<CodeKind> => kindOfTree("php", text, classify),
};

function classify(node: SyntaxNode): CodeKind | SyntaxNode[] {
  switch (node.type) {
    case "empty_statement":
    case "php_end_tag":
    case "php_tag":
      return "blank";
    case "text":
    case "text_interpolation":
      // Whatever stands outside the tags is printed.
      return /^(\?>)?\s*(<\?php)?$/i.test(node.text) ? "blank" : "executable";
    case "declare_directive":
    case "namespace_use_declaration":
      return "declarations";
    case "declare_statement":
      return partsOf(node);
    case "namespace_definition":
      return partsOf(node.childForFieldName("body"));
    case "class_declaration":
    case "enum_declaration":
    case "interface_declaration":
    case "trait_declaration":
      return executableIf(hasBody(node));
    default:
      return "executable";
  }
}

function hasBody(type: SyntaxNode): boolean {
  return type.descendantsOfType(["anonymous_function", "arrow_function", "method_declaration", "property_hook"])
    .some((member) => member.childForFieldName("body") !== null);
}
