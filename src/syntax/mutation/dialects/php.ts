import { php as language } from "../../languages/php.ts";
import type { PlainNode } from "../../plain_tree.ts";
import { byWord, type Dialect, functionOf, isLogging, words } from "../dialect.ts";

const FUNCTIONS = [...words("function_definition method_declaration anonymous_function arrow_function property_hook")];
const STRINGS = "string encapsed_string heredoc nowdoc";
const LABELS = words("subscript_expression.1 enum_case.value");

export const php: Dialect = {
  language,
  parser: "php",
  kinds: byWord({
    binary: "binary_expression",
    unary: "unary_op_expression",
    update: "update_expression",
    assignment: "assignment_expression augmented_assignment_expression",
    boolean: "boolean",
    number: "integer float",
    string: STRINGS,
    collection: "array_creation_expression",
    null: "null",
    call: "function_call_expression member_call_expression nullsafe_member_call_expression scoped_call_expression",
    member: "member_access_expression scoped_property_access_expression subscript_expression",
    group: "parenthesized_expression",
  }),
  uses: byWord({
    branch: "if_statement.condition else_if_clause.condition conditional_expression.condition",
    loop: "while_statement.condition do_statement.condition for_statement.condition",
    result: "return_statement.0 arrow_function.body",
  }),
  deferred: new Set(FUNCTIONS.flatMap((type) => [`${type}.body`, `${type}.parameters`])),
  noise: words(`
    attribute_list declare_directive enum_case list_literal shell_command_expression
    include_expression include_once_expression require_expression require_once_expression
  `),
  comment: /(?:\/\/|#).*|\/\*[^]*?\*\//.source,
  isNoise(node): boolean {
    if (isString(node.parent)) return true;
    if (node.type.endsWith("call_expression")) {
      const callee = node.source.text.slice(node.start, node.child("arguments")?.start);
      // Production turns `assert` off.
      return /^\\?(assert|error_log)$/.test(callee) || isLogging(callee);
    }
    if (node.slot === "array_element_initializer.0" && node.parent?.children.length === 2) return true;
    return isString(node) && (LABELS.has(node.slot) || !!node.closest(({ type }) => type === "throw_expression"));
  },
  isStatement: ({ type }) => /(_statement|_definition|_declaration|^else_if_clause)$/.test(type),
  forced: (_condition, outcome) => String(outcome),
  quoted: (content) => `'${content}'`,
  refilled: ({ children }) => children.length > 0 ? "[]" : "['mutated']",
  otherResult(result): string | undefined {
    // PHP checks the declared type, and a TypeError would fail even a test that asserts nothing.
    const type = functionOf(result, php)?.child("return_type")?.text.toLowerCase() ?? "mixed";
    if (/^\?|\b(null|mixed)\b/.test(type)) return "null";
    if (type === "bool") return `!(${result.text})`;
    if (type === "int" || type === "float") return `(${result.text}) + 1`;
    return type === "string" ? "''" : type === "array" || type === "iterable" ? "[]" : undefined;
  },
  removed: (_statement, breaks) => `;${breaks}`,
};

const STRING_TYPES = words(STRINGS);

function isString(node: PlainNode | undefined): boolean {
  return STRING_TYPES.has(node?.type ?? "");
}
