import { type Dialect, generatorMark } from "../dialect.ts";

export const csharpDialect: Dialect = {
  grammar: "c-sharp",
  functions: [
    ...["method_declaration", "constructor_declaration", "destructor_declaration", "accessor_declaration"],
    ...["operator_declaration", "conversion_operator_declaration"],
  ],
  bodies: ["block", "arrow_expression_clause"],
  holders: [
    ...["class_declaration", "interface_declaration", "record_declaration", "struct_declaration"],
    "property_declaration",
  ],
  verbatim: ["string_literal", "raw_string_literal", "character_literal", "interpolated_string_expression"],
  lists: ["initializer_expression", "enum_member_declaration_list", "collection_expression"],
  unparenthesized: ["argument", "parenthesized_expression", "return_statement"],
  hoisted: (node) => node.type === "yield_statement" ? generatorMark(node, ["local_function_statement"]) : undefined,
  // A type that is no keyword is an identifier too, and stands before the name.
  nameOf: ({ children }) => children.findLast(({ type }) => type === "identifier")?.text,
  directives: () => () => undefined,
};
