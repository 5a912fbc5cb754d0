import type { PlainNode } from "../../plain_tree.ts";

/** What one top-level declaration says of its names. Scopes within it are not told apart. */
interface Names {
  /** The variables that must be used. */
  readonly locals: ReadonlySet<string>;
  readonly parameters: ReadonlySet<string>;
  readonly strings: ReadonlySet<string>;
}

const STRING_CALLEE =
  /^(string|fmt\.Sprint\w*|strconv\.(Itoa|Quote|Format\w+)|strings\.(To|Trim|Re|Join)\w*|[^]*\.(String|Error|Name))$/;
const DECLARING = ["short_var_declaration.left", "range_clause.left", "receive_statement.left"];
const known = new WeakMap<PlainNode, Names>();

/** Whether the code still compiles without an expression: it may hold the last use of a variable or an import. */
export function canDrop(expression: PlainNode): boolean {
  const { locals, parameters } = namesAround(expression);
  // In `if err != nil { return err }`, the condition is a use.
  const guard = expression.closest(({ slot }) => slot === "if_statement.consequence")?.parent?.child("condition");
  const guarded = new Set(guard?.subtree().filter((node) => node.is("identifier")).map(({ text }) => text));
  return expression.subtree().every((node) => {
    if (!node.is("identifier")) return !node.is("package_identifier");
    if (locals.has(node.text)) return guarded.has(node.text);
    return node.slot !== "selector_expression.operand" || parameters.has(node.text);
  });
}

export function isText(value: PlainNode): boolean {
  return isPlainText(value, namesAround(value).strings);
}

function isPlainText(value: PlainNode | undefined, strings: ReadonlySet<string>): boolean {
  if (value === undefined) return false;
  if (value.is("call_expression")) return STRING_CALLEE.test(value.child("function")?.text ?? "");
  if (value.is("slice_expression", "expression_list")) return isPlainText(value.children[0], strings);
  if (value.is("binary_expression")) return value.children.some((operand) => isPlainText(operand, strings));
  return value.type.endsWith("string_literal") || strings.has(value.text);
}

function namesAround(node: PlainNode): Names {
  const top = node.closest(({ depth }) => depth <= 2) ?? node;
  const names = known.get(top) ?? namesIn(top);
  known.set(top, names);
  return names;
}

function namesIn(declaration: PlainNode): Names {
  const names = { locals: new Set<string>(), parameters: new Set<string>(), strings: new Set<string>() };
  for (const { type, text, slot, parent } of declaration.subtree()) {
    if (type !== "identifier" || !parent) continue;
    const isListed = DECLARING.includes(parent.slot) || parent.slot === "type_switch_statement.alias";
    if (slot === "parameter_declaration.name") names.parameters.add(text);
    else if (isListed || slot === "var_spec.name") names.locals.add(text);
    else continue;
    const value = isListed ? parent.parent?.child("right") : parent.child("value");
    const isString = parent.child("type")?.text === "string" || isPlainText(value, names.strings);
    if (isString && parent.slot !== "range_clause.left") names.strings.add(text);
  }
  return names;
}
