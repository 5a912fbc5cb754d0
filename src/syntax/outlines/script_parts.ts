import { childOf, childrenOf, nameOf, type ScriptNode, stringOf } from "../script_nodes.ts";
import type { Place } from "./units.ts";

const ERASED = new Set(["TSInterfaceDeclaration", "TSTypeAliasDeclaration", "TSDeclareFunction"]);

/** Whether a statement leaves nothing behind when types are removed. The members of an enum may be inlined. */
export function isErased(statement: ScriptNode): boolean {
  const declaration = childOf(statement, "declaration");
  if (declaration !== undefined) return isErased(declaration);
  if (statement.declare === true) return statement.type !== "TSEnumDeclaration";
  return ERASED.has(statement.type) || statement.importKind === "type" || statement.exportKind === "type";
}

/** Whether a statement neither does nor can throw anything. */
function isInert(statement: ScriptNode): boolean {
  if (statement.type === "VariableDeclaration") return childrenOf(statement, "declarations").every(({ init }) => !init);
  return statement.type === "FunctionDeclaration" || statement.type === "EmptyStatement" || isErased(statement);
}

/** Istanbul has no counter for these. */
const UNCOUNTED = new Set(["BlockStatement", "ClassDeclaration", "TSEnumDeclaration", "TSModuleDeclaration"]);

export function placeOf(callable: ScriptNode, body: ScriptNode): Place {
  const statements = body.type === "BlockStatement" ? childrenOf(body, "body") : [body];
  const first = statements.find((statement) => !isInert(statement));
  return {
    start: Math.min(callable.start, childrenOf(callable, "decorators")[0]?.start ?? Infinity),
    opening: body.start,
    body,
    statements,
    entry: UNCOUNTED.has(first?.type ?? "") ? undefined : first,
  };
}

/** The name that a node gives to the functions within it; `""` if it gives none. */
export function nameGivenBy(node: ScriptNode): string {
  if (node.type === "AssignmentExpression") return nameOf(childOf(node, "left"));
  return node.computed === true ? "" : nameOf(childOf(node, "id") ?? childOf(node, "key"));
}

/** The text that JSX makes of what stands between tags: line breaks and the indentation around them do not count. */
export function jsxTextOf(node: ScriptNode): string {
  const lines = (childOf(node, "extra")?.raw as string).split("\n");
  return lines
    .map((line, index) => index > 0 ? line.replace(/^[ \t]+/, "") : line)
    .map((line, index) => index < lines.length - 1 ? line.replace(/(?<![ \t])[ \t]+$/, "") : line)
    .filter((line) => line !== "")
    .join(" ");
}

const CONTROLLING = /^(If|For|ForIn|ForOf|While|DoWhile)Statement$/;

/** The child of an `if` or a loop, without braces around a single statement: formatters add and remove those. */
export function withoutBraces(parent: ScriptNode, child: ScriptNode): ScriptNode {
  if (child.type !== "BlockStatement" || !CONTROLLING.test(parent.type)) return child;
  const [only, ...more] = childrenOf(child, "body").filter((statement) => !isFiller(statement));
  return only === undefined || more.length > 0 || only.type.endsWith("Declaration") ? child : only;
}

/** Whether a member of a list means nothing. */
export function isFiller(node: ScriptNode): boolean {
  return node.type === "EmptyStatement" || (node.type === "JSXText" && jsxTextOf(node) === "") ||
    (node.type === "JSXExpressionContainer" && childOf(node, "expression")?.type === "JSXEmptyExpression");
}

/** An import with its names in order, which formatters change. */
export function withSortedNames(declaration: ScriptNode): ScriptNode {
  const localOf = (specifier: ScriptNode): string => nameOf(childOf(specifier, "local"));
  const specifiers = childrenOf(declaration, "specifiers");
  return { ...declaration, specifiers: specifiers.toSorted((left, right) => localOf(left) < localOf(right) ? -1 : 1) };
}

/** The modules of which a program uses a binding as a value. TypeScript drops the other imports, with their effects. */
export function importsInUse(statements: readonly ScriptNode[], values: ReadonlySet<string>): (string | undefined)[] {
  return statements
    .filter((statement) => statement.type === "ImportDeclaration" && !isErased(statement))
    .filter((statement) => childrenOf(statement, "specifiers").some((one) => values.has(nameOf(childOf(one, "local")))))
    .map((statement) => stringOf(childOf(statement, "source")));
}
