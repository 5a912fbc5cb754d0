import { go as language } from "../../languages/go.ts";
import type { PlainNode } from "../../plain_tree.ts";
import { byWord, calleeAround, type Dialect, functionOf, isLogging, words } from "../dialect.ts";
import { canDrop, isText } from "./go_names.ts";

const NUMBER = /^(u?int(8|16|32|64)?|float(32|64)|byte|rune|uintptr|time\.Duration)$/;
const NILABLE = /^(error$|any$|\*|\[\]|map\[|func\(|interface\s*\{)/;

/** Go refuses a variable or an import that nothing uses, so most replacements keep the original, but never run it. */
export const go: Dialect = {
  language,
  parser: "go",
  kinds: byWord({
    binary: "binary_expression",
    unary: "unary_expression",
    update: "inc_statement dec_statement",
    assignment: "assignment_statement",
    boolean: "true false",
    number: "int_literal float_literal",
    string: "interpreted_string_literal raw_string_literal",
    collection: "composite_literal",
    null: "nil",
    call: "call_expression",
    member: "selector_expression index_expression",
    group: "parenthesized_expression",
  }),
  uses: byWord({
    branch: "if_statement.condition",
    loop: "for_statement.0 for_clause.condition",
    result: "return_statement.0",
  }),
  deferred: words("function_declaration.body method_declaration.body func_literal.body"),
  noise: words("import_declaration type_declaration struct_type array_type keyed_element.key"),
  comment: /\/\/.*|\/\*[^]*?\*\//.source,
  isNoise(node): boolean {
    if (node.is("call_expression")) {
      return node.child("function")?.text === "panic" || isLogging(node.child("function"));
    }
    // Other constants are built on these, and two cases must not be equal.
    if (node.is("const_spec")) return /\biota\b/.test(node.text);
    if (node.is("int_literal")) return node.parent?.slot === "expression_case.value";
    if (!node.type.endsWith("string_literal")) return false;
    return node.slot === "index_expression.index" || /^(errors\.New|fmt\.Errorf)$/.test(calleeAround(node));
  },
  isStatement: ({ type }) => /(_statement|_declaration)$/.test(type),
  isText,
  forced: (condition, outcome) => {
    if (canDrop(condition)) return String(outcome);
    const forced = `${outcome ? "true ||" : "false &&"} (${condition.text})`;
    return condition.parent?.is("binary_expression") ? `(${forced})` : forced;
  },
  quoted: (content, { parent }) => parent?.slot === "expression_case.value" ? '"mutated"' : `"${content}"`,
  refilled(literal): string | undefined {
    const type = literal.child("type");
    if (!type || type.is("implicit_length_array_type") || !literal.child("body")?.children.length) return undefined;
    if (canDrop(literal.child("body") ?? literal)) return `${type.text}{}`;
    return type.is("slice_type") ? `${literal.text}[:0]` : undefined;
  },
  otherResult(result): string | undefined {
    const type = resultType(result) ?? "";
    if (type === "bool") return `!(${result.text})`;
    if (NUMBER.test(type)) return `(${result.text}) + 1`;
    const zero = type === "string" ? '""' : NILABLE.test(type) ? "nil" : undefined;
    if (zero === undefined || type.includes("\n")) return undefined;
    return canDrop(result) ? zero : `[]${type}{${zero}, ${result.text}}[0]`;
  },
  // The head of an `if` or a `for` has no room for a block.
  removed: ({ parent, text }) => parent?.is("statement_list") ? `if false { ${text} }` : undefined,
};

function resultType(result: PlainNode): string | undefined {
  const declared = functionOf(result, go)?.child("result");
  const types = declared?.is("parameter_list")
    ? declared.children.flatMap((part) => Array(part.all("name").length || 1).fill(part.child("type")))
    : [declared];
  // One call can give every result.
  const values = result.parent?.is("expression_list") ? result.parent.children : [];
  return values.length === types.length ? types[values.indexOf(result)]?.text : undefined;
}
