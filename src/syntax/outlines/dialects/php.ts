import type { PlainNode } from "../../plain_tree.ts";
import { addPhpReferences } from "../../references/php.ts";
import { type Dialect, generatorMark } from "../dialect.ts";

const INERT = [
  ...["function_static_declaration", "global_declaration", "empty_statement", "named_label_statement"],
  ...["function_definition", "class_declaration", "text_interpolation"],
];
/** Any other tag may be read through reflection, as serializers read `@var` and `@param`. */
const ANNOTATION =
  /(?<!\w)@(?!(author|copyright|inheritdoc|license|link|package|see|since|throws|todo|version)\b)[\\a-z]/i;

/** Arrow functions and property hooks are no units: coverage may have no line for them alone. */
export const phpDialect: Dialect = {
  grammar: "php",
  functions: ["function_definition", "method_declaration", "anonymous_function"],
  bodies: ["compound_statement"],
  holders: ["class_declaration", "trait_declaration", "enum_declaration"],
  verbatim: ["string", "encapsed_string", "heredoc", "nowdoc", "shell_command_expression", "text_interpolation"],
  lists: [
    "arguments",
    "formal_parameters",
    "array_creation_expression",
    "anonymous_function_use_clause",
    "match_block",
  ],
  unparenthesized: ["echo_statement", "parenthesized_expression", "return_statement"],
  isInert: ({ type }) => INERT.includes(type),
  hoisted(node: PlainNode): string | undefined {
    if (node.type === "yield_expression") return generatorMark(node, ["arrow_function"]);
    return node.type === "function_static_declaration" ? node.text : undefined;
  },
  spelling: ({ text }) => /^(["'])[^\\$]*\1$/.test(text) ? `"${text.slice(1, -1)}"` : text,
  margins,
  directives: () => annotationsIn,
  addReferences: addPhpReferences,
};

/** The grammar skips white space before the first tag and after the last, but PHP prints it. */
function margins(text: string): string {
  const endsInCode = text.lastIndexOf("<?") > text.lastIndexOf("?>");
  return `${text.slice(0, -text.trimStart().length)}|${endsInCode ? "" : text.slice(text.trimEnd().length)}`;
}

/** A docblock counts from its first annotation on. */
function annotationsIn({ text }: PlainNode): string | undefined {
  const start = text.search(text.startsWith("/**") ? ANNOTATION : /@codeCoverageIgnore/);
  return start < 0 ? undefined : text.slice(start).replace(/\*\/$/, "").replace(/\n[ \t]*\*?[ \t]*/g, "\n");
}
