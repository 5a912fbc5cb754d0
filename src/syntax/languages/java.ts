import { type CodeKind, executableIf, kindOfTree } from "../code_kind.ts";
import { partsOf, type SyntaxNode } from "../tree_sitter.ts";
import type { Language } from "./language.ts";

/** A class, enum or record always executes: the compiler gives it a constructor, which JaCoCo can count. */
export const java: Language = {
  extensions: [".java"],
  codeKind: (text: string): Promise<CodeKind> => kindOfTree("java", text, classify),
};

/** A constant of any other type is set by a static initialiser. */
const INLINED_TYPE = /^(boolean|byte|char|double|float|int|long|short|String)$/;

function classify(node: SyntaxNode): CodeKind | SyntaxNode[] {
  switch (node.type) {
    case "annotation_type_element_declaration":
    case "false":
    case "import_declaration":
    case "module_declaration":
    case "package_declaration":
    case "true":
      return "declarations";
    case "annotation_type_declaration":
    case "interface_declaration":
      return partsOf(node.childForFieldName("body"));
    case "method_declaration":
      return executableIf(node.childForFieldName("body") !== null);
    case "constant_declaration":
      if (!INLINED_TYPE.test(node.childForFieldName("type")?.text ?? "")) return "executable";
      return node.childrenForFieldName("declarator").flatMap((declarator) => declarator.childrenForFieldName("value"));
    case "binary_expression":
    case "parenthesized_expression":
    case "unary_expression":
      return partsOf(node);
    default:
      return executableIf(!/^(character|string|\w+_integer|\w+_floating_point)_literal$/.test(node.type));
  }
}
