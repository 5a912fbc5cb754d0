import { python as language } from "../../languages/python.ts";
import type { PlainNode } from "../../plain_tree.ts";
import { byWord, calleeAround, type Dialect, isLogging, words } from "../dialect.ts";

const UNTESTED_CALLEE = /^((\w+\.)?(TypeVar|TypeVarTuple|ParamSpec|NewType|getLogger|import_module)|warnings\.warn)$/;
const UNTESTED_GUARD = /^((\w+\.)?TYPE_CHECKING|__name__\s*==\s*["']__main__["'])$/;
const EMPTY: Readonly<Record<string, string>> = { list: "[]", tuple: "()", dictionary: "{}", set: "set()" };

export const python: Dialect = {
  language,
  parser: "python",
  kinds: byWord({
    binary: "binary_operator boolean_operator comparison_operator",
    unary: "unary_operator not_operator",
    assignment: "assignment augmented_assignment",
    boolean: "true false",
    number: "integer float",
    string: "string concatenated_string",
    collection: "list tuple dictionary set",
    null: "none",
    call: "call",
    member: "attribute subscript",
    group: "parenthesized_expression",
  }),
  uses: byWord({
    branch: "if_statement.condition elif_clause.condition conditional_expression.1 if_clause.0",
    loop: "while_statement.condition",
    result: "return_statement.0 lambda.body",
  }),
  deferred: words("function_definition.body lambda.body"),
  noise: words(`
    type type_parameter type_alias_statement class_definition.superclasses decorator case_pattern interpolation
    as_pattern_target delete_statement assert_statement.1 except_clause.value ellipsis
  `),
  comment: "#.*",
  isNoise(node): boolean {
    const { parent } = node;
    if (parent?.is("concatenated_string")) return true;
    // The grammar reads `[*a + b]` as a sum whose left side is `*a`.
    if (node.is("binary_operator", "boolean_operator") && node.text.startsWith("*")) return true;
    if (parent?.is("if_statement") && node.role !== "alternative") {
      if (UNTESTED_GUARD.test(parent.child("condition")?.text ?? "")) return true;
    }
    if (node.is("call")) {
      return UNTESTED_CALLEE.test(node.child("function")?.text ?? "") || isLogging(node.child("function"));
    }
    if (node.is("assignment", "augmented_assignment")) {
      return /^__\w+__$/.test(node.child("left")?.text ?? "") || /\bTypeAlias$/.test(node.child("type")?.text ?? "");
    }
    return isType(node) || (node.is("string", "concatenated_string") && isLabel(node));
  },
  isStatement: ({ type }) => /(_statement|_definition|^(elif|except|case)_clause)$/.test(type),
  forced: (_condition, outcome) => outcome ? "True" : "False",
  quoted: (content, { text }) => `${/^r?b/i.test(text) ? "b" : ""}"${content}"`,
  refilled: ({ type, children }) => children.length > 0 ? EMPTY[type] : type === "list" ? '["mutated"]' : undefined,
  otherResult: () => "None",
  // Brackets keep the line breaks from ending the statement, which a semicolon may follow.
  removed: (_statement, breaks) => breaks === "" ? "pass" : `(${breaks})`,
};

function isType(node: PlainNode): boolean {
  if (node.is("subscript")) return /^(\w+\.)?[A-Z]\w*[a-z]\w*$/.test(node.child("value")?.text ?? "");
  if (node.slot === "argument_list.0") return /^(\w+\.)?cast$/.test(calleeAround(node));
  return node.slot === "argument_list.1" && /^is(instance|subclass)$/.test(calleeAround(node));
}

/** Whether a string is a docstring, a key or the wording of an error. */
function isLabel(node: PlainNode): boolean {
  if (node.parent?.is("expression_statement") || ["pair.key", "subscript.subscript"].includes(node.slot)) return true;
  return node.closest(({ type }) => type === "raise_statement") !== undefined;
}
