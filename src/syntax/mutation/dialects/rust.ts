import { rust as language } from "../../languages/rust.ts";
import type { PlainNode } from "../../plain_tree.ts";
import { byWord, type Dialect, functionOf, words } from "../dialect.ts";

const UNTESTED_MACRO =
  /(^|::)(panic|unreachable|todo|unimplemented|(debug_)?assert\w*|dbg|trace|debug|info|warn|error|log|event)$/;
export const TEST_ATTRIBUTE =
  /^#!?\[\s*(cfg\(\s*(all\((([^()]|\([^()]*\))*,)?\s*)?test\b|(\w+::)*(rs)?test(_case)?\b|bench\b)/;
/** The nodes whose value is that of a part. */
const BRANCHING = words("block unsafe_block if_expression else_clause match_expression match_block match_arm");
const LEAVING = words("return_expression loop_expression while_expression for_expression let_declaration");

/** Another value, by the type that a function returns. */
const RESULTS: readonly (readonly [RegExp, (value: string) => string])[] = [
  [/^bool$/, (value) => `!(${value})`],
  [/^[iu](8|16|32|64|128|size)$/, (value) => `(${value}) + 1`],
  [/^f(32|64)$/, (value) => `(${value}) + 1.0`],
  [/^&('\w+ )?str$/, () => '""'],
  [/^String$/, () => "String::new()"],
  [/^Vec</, () => "Vec::new()"],
  [/^Option</, () => "None"],
  [/^((std|core)::)?(cmp::)?Ordering$/, (value) => `(${value}).reverse()`],
  [/^(\w+::)*(Result<\(\)[,>]|fmt::Result$)/, () => "Ok(())"],
];

/** The arguments of a macro are only tokens to the grammar, so they are left alone. */
export const rust: Dialect = {
  language,
  parser: "rust",
  kinds: byWord({
    binary: "binary_expression",
    unary: "unary_expression",
    assignment: "assignment_expression compound_assignment_expr",
    boolean: "boolean_literal",
    number: "integer_literal float_literal",
    string: "string_literal raw_string_literal",
    call: "call_expression macro_invocation try_expression",
    member: "field_expression index_expression",
    group: "parenthesized_expression",
  }),
  uses: byWord({
    branch: "if_expression.condition match_pattern.condition",
    loop: "while_expression.condition",
  }),
  isResult: (node) => !BRANCHING.has(node.type) && !LEAVING.has(node.type) && !isStatement(node) && isReturned(node),
  deferred: words("function_item.body closure_expression.body"),
  noise: words(`
    token_tree macro_definition attribute_item inner_attribute_item enum_item struct_item type_item foreign_mod_item
    function_modifiers type_arguments type_parameters array_type array_expression.length field_expression.field
    let_declaration.pattern let_condition.pattern match_pattern.0
  `),
  comment: /\/\/.*|\/\*[^]*?\*\//.source,
  isNoise(node): boolean {
    if (node.is("macro_invocation")) return UNTESTED_MACRO.test(node.child("macro")?.text ?? "");
    if (node.is("arguments")) return node.parent?.child("function")?.child("field")?.text === "expect";
    return isOnlyForTests(node);
  },
  isStatement,
  // The names that a pattern binds are needed in the branch.
  forced: (condition, outcome) => condition.is("let_condition", "let_chain") ? condition.text : String(outcome),
  quoted: (content, { text }) => `${/^[bc]/.exec(text)?.[0] ?? ""}"${content}"`,
  refilled: () => undefined,
  otherResult(result): string | undefined {
    const type = functionOf(result, rust)?.child("return_type")?.text ?? "";
    return RESULTS.find(([pattern]) => pattern.test(type))?.[1](result.text);
  },
  // The type of a variable may be inferred from this statement alone.
  removed: ({ text }) => text.endsWith(";") ? `if false { ${text} }` : undefined,
};

function isStatement({ type }: PlainNode): boolean {
  return /(_statement|_declaration|_item)$/.test(type);
}

/** Whether a function gives a node's value back, by `return` or as its last expression. */
function isReturned(node: PlainNode): boolean {
  const { parent, role, slot } = node;
  if (slot === "function_item.body" || parent?.is("return_expression")) return true;
  if (parent?.is("expression_statement")) return !parent.text.endsWith(";") && isReturned(parent);
  if (!parent || !BRANCHING.has(parent.type)) return false;
  if (["condition", "pattern"].includes(role) || slot === "match_expression.value") return false;
  return (!parent.is("block") || parent.children.at(-1) === node) && isReturned(parent);
}

/** A fault in a source's own tests would fail them, and prove nothing. */
function isOnlyForTests(node: PlainNode): boolean {
  const isMark = (attribute: PlainNode): boolean => TEST_ATTRIBUTE.test(attribute.text);
  if (node.children[0]?.is("inner_attribute_item")) {
    if (node.children.some((child) => child.is("inner_attribute_item") && isMark(child))) return true;
  }
  // An attribute stands before its item, and an item's role is its index.
  const siblings = node.parent?.children ?? [];
  for (let index = Number(node.role) - 1; siblings[index]?.is("attribute_item"); index--) {
    if (isMark(siblings[index]!)) return true;
  }
  return false;
}
