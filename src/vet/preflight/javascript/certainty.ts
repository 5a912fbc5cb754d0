import { isFunction } from "../../../syntax/names/javascript.ts";
import type { PlainNode } from "../../../syntax/plain_tree.ts";

const RUNS_CALLBACK =
  /^((Deno|t|test)\.)?(it|test|specify|describe|suite|context|step|(before|after)(Each|All)?)(\.(only|concurrent|serial|sequential|each\b[^]*))?$/;
const CONDITIONAL_SLOT =
  /^((IfStatement|ConditionalExpression)\.(consequent|alternate)|LogicalExpression\.right|SwitchCase\.\w+|CatchClause\.body|WhileStatement\.body)$/;
const MAY_EXPECT_NOTHING = /undefined|\bnot|falsy|null|\bthrow/i;

/** Whether a node is sure to run, with no sign that the test expects it to fail. */
export function isCertain(node: PlainNode): boolean {
  return !isExcused(node) && node.closest(isDoubtful) === undefined;
}

/** Whether the author has told the type checker to expect an error here. */
export function isExcused(node: PlainNode): boolean {
  const { text } = node.source;
  const statement = node.statement ?? node;
  const lineAbove = text.lastIndexOf("\n", text.lastIndexOf("\n", statement.start) - 1) + 1;
  return /@ts-(expect-error|ignore)/.test(text.slice(lineAbove, node.start));
}

export function isCalled(node: PlainNode): boolean {
  return node.role === "callee" && node.parent?.facts.optional !== true;
}

/** Whether reading a value that is not there would be a mistake, and not a question of whether it is there. */
export function needsValue(node: PlainNode): boolean {
  if (isCalled(node) || node.slot === "MemberExpression.object") return true;
  // The runner's own assertions come after the value.
  return node.role === "arguments" && !MAY_EXPECT_NOTHING.test(node.statement?.text ?? "");
}

function isDoubtful(node: PlainNode): boolean {
  const { parent } = node;
  if (CONDITIONAL_SLOT.test(node.slot) || (node.slot === "TryStatement.block" && parent?.child("handler"))) return true;
  if (node.role === "body" && parent?.is("BlockStatement", "Program")) {
    return parent.children.some((earlier) => earlier.start < node.start && mayLeave(earlier));
  }
  if (!isFunction(node)) return false;
  const call = node.role === "arguments" ? parent : undefined;
  const isSkipped = call?.children.some((part) =>
    part.is("ObjectExpression") && /skip|todo|ignore|fail/.test(part.text)
  );
  return isSkipped !== false || !RUNS_CALLBACK.test(call?.child("callee")?.text ?? "");
}

function mayLeave(statement: PlainNode): boolean {
  return statement.subtree(isFunction).some((node) =>
    node.is("ReturnStatement") ||
    (node.role === "callee" && /^((this|t|ctx|context)\.)?(skip|todo)$|\.exit$/.test(node.text))
  );
}
