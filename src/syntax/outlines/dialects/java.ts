import { type Dialect, directivesLike } from "../dialect.ts";

export const javaDialect: Dialect = {
  grammar: "java",
  functions: ["method_declaration", "constructor_declaration", "compact_constructor_declaration"],
  bodies: ["block", "constructor_body"],
  holders: ["class_declaration", "enum_declaration", "interface_declaration", "record_declaration"],
  verbatim: ["string_literal"],
  lists: ["array_initializer", "element_value_array_initializer"],
  unparenthesized: ["argument_list", "parenthesized_expression", "return_statement", "variable_declarator"],
  // The compiler decodes escapes first, so that one can end a comment.
  directives: directivesLike(/\\u/),
};
