import type { PlainNode } from "../../../syntax/plain_tree.ts";
import type { LintRule, Spot } from "../rule.ts";
import type { TestFile } from "../test_file.ts";

// Neither rule applies to JavaScript, which specifies the order of a Set, a Map and an object's keys.

export const setOrder: LintRule = {
  name: "set-order",
  severity: "high",
  finders: {
    python: (file) =>
      assertedOrders(
        file,
        "A set's order can change from run to run. Compare sets, or sort first",
        (source) => isSet(file, source),
      ),
  },
};

export const dictOrder: LintRule = {
  name: "dict-order",
  severity: "high",
  finders: {
    python: (file) =>
      assertedOrders(
        file,
        "This depends on the order in which a dict was filled. Compare dicts or sets, or sort first",
        (source, expected) => expected.is("list", "tuple", "string") && isDict(file, source),
      ),
  },
};

const EQUALITY_ASSERTION = /\.assert(Equals?|ListEqual|TupleEqual|SequenceEqual)$/;
const SET_METHOD = /^(union|intersection|difference|symmetric_difference|copy)$/;

function assertedOrders(
  file: TestFile,
  message: string,
  isUnordered: (source: PlainNode, expected: PlainNode) => boolean,
): Spot[] {
  const asserts = (actual: PlainNode, other: PlainNode): boolean => {
    const expected = file.names.valueOf(other);
    const source = orderedFrom(file, actual);
    return source !== undefined && !hasOneOrder(expected) && !hasOneOrder(source) && isUnordered(source, expected);
  };
  return file.names.nodes.filter((node) => {
    const [left, right] = equalityAt(file, node);
    return left && right && (asserts(left, right) || asserts(right, left));
  }).map((node) => ({ node, message }));
}

/** The two sides of an asserted equality. */
function equalityAt(file: TestFile, node: PlainNode): readonly PlainNode[] {
  const call = file.callAt(node);
  if (call) return EQUALITY_ASSERTION.test(call.name) ? call.args : [];
  if (!node.is("comparison_operator")) return [];
  const [left, right] = node.children;
  // With `or`, a test may allow for each order.
  const whole = node.closest(({ parent }) => !parent?.is("parenthesized_expression") && !isConjunction(parent));
  const isEquality = /^\s*==\s*$/.test(node.source.text.slice(left?.end, right?.start));
  return isEquality && whole?.slot === "assert_statement.0" ? node.children : [];
}

function isConjunction(node: PlainNode | undefined): boolean {
  return node?.is("boolean_operator") === true &&
    /\band\b/.test(node.source.text.slice(node.children[0]?.end, node.children[1]?.start));
}

/** The collection whose order of iteration a value keeps, as `s` in `list(s)`, `[*s]`, `",".join(s)` and `list(s)[0]`. */
function orderedFrom(file: TestFile, node: PlainNode, steps = 4): PlainNode | undefined {
  const value = file.names.valueOf(node);
  if (value !== node && isSortedInPlace(node)) return undefined;
  const call = file.callAt(value);
  let source: PlainNode | undefined;
  if (call) source = /^(list|tuple|iter|next|\?\.join)$/.test(call.name) ? call.args[0] : undefined;
  else if (value.is("list_comprehension", "generator_expression")) {
    // A filter may leave only one item.
    source = value.children.length === 2 ? value.children[1]?.child("right") : undefined;
  } else if (value.is("list") && value.children[0]?.is("list_splat")) source = value.children[0].children[0];
  else if (value.is("subscript") && steps > 0) return orderedFrom(file, value.children[0] ?? value, steps - 1);
  return source && (steps > 0 && orderedFrom(file, source, steps - 1) || file.names.valueOf(source));
}

function isSortedInPlace(name: PlainNode): boolean {
  return name.closest((node) => node.is("function_definition", "module"))?.text.includes(`${name.text}.sort(`) === true;
}

/** Whether a literal has no two items that differ. */
function hasOneOrder(node: PlainNode): boolean {
  if (!node.is("list", "tuple", "set", "dictionary") || node.children.some(({ type }) => /splat/.test(type))) {
    return false;
  }
  return new Set(node.children.map(({ text }) => text)).size < 2;
}

function isSet(file: TestFile, node: PlainNode | undefined, steps = 4): boolean {
  const value = node && file.names.valueOf(node);
  if (value === undefined || steps === 0) return false;
  if (value.is("binary_operator")) return isSet(file, value.children[0], steps - 1);
  const call = file.callAt(value);
  if (call === undefined) return value.is("set", "set_comprehension");
  const [receiver, method = ""] = file.names.scoping.memberAt(call.callee) ?? [];
  return /^(frozen)?set$/.test(call.name) || (SET_METHOD.test(method) && isSet(file, receiver, steps - 1));
}

function isDict(file: TestFile, value: PlainNode): boolean {
  const call = file.callAt(value);
  if (call === undefined) return value.is("dictionary", "dictionary_comprehension");
  const [receiver, method = ""] = file.names.scoping.memberAt(call.callee) ?? [];
  if (receiver && /^(keys|values|items)$/.test(method) && call.args.length === 0) return mayBeDict(file, receiver);
  return /^(dict|collections\.(defaultdict|Counter))$/.test(call.name);
}

/** What a class makes, or an object holds, may well be a mapping that promises an order. */
function mayBeDict(file: TestFile, receiver: PlainNode): boolean {
  const value = file.names.valueOf(receiver);
  if (value.is("identifier")) return file.names.bindingsOf(value).length < 2;
  const name = file.callAt(value)?.name;
  return isDict(file, value) || (name !== undefined && !/(^|\.)(_?[A-Z]|\?)|order|sort/.test(name));
}
