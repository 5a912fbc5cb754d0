import { partsOf, type SyntaxNode } from "./tree_sitter.ts";

/** What names mean at one place in a PHP file. */
export interface PhpScope {
  readonly namespace: string;
  /** Imported classes and namespaces by their alias, in lower case because PHP ignores its case. */
  readonly imports: Map<string, string>;
}

export function shortName(name: string): string {
  return name.slice(name.lastIndexOf("\\") + 1);
}

/** Adds the classes and namespaces of one `use` statement. It reads text: the grammar garbles `use \A\{B, C}`. */
export function addImports(scope: PhpScope, statement: Pick<SyntaxNode, "text">): void {
  const list = statement.text.replace(/\/\*[^]*?\*\/|(\/\/|#).*/g, " ").slice("use".length).replace(/[};]/g, "");
  if (importsNoClass(list)) return;
  const brace = list.indexOf("{");
  const prefix = list.slice(0, brace + 1).replace(/[\s{]/g, "");
  for (const clause of list.slice(brace + 1).split(",")) {
    const [name, _as, alias] = clause.trim().split(/\s+/);
    if (!name || importsNoClass(clause)) continue;
    scope.imports.set((alias ?? shortName(name)).toLowerCase(), withoutRoot(prefix + name));
  }
}

/** The full name of a class, without a leading backslash. */
export function resolveName(scope: PhpScope, name: string): string {
  if (name.startsWith("\\")) return withoutRoot(name);
  const [first = "", ...rest] = name.split("\\");
  const key = first.toLowerCase();
  const start = key === "namespace" ? [scope.namespace] : [scope.imports.get(key) ?? `${scope.namespace}\\${first}`];
  return withoutRoot([...start, ...rest].join("\\"));
}

/** The classes that arguments name with `X::class` or a quoted string, in order, arrays included. */
export function classNamesIn(scope: PhpScope, argumentList: SyntaxNode | null): string[] {
  const names: string[] = [];
  const pending = partsOf(argumentList).reverse();
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    const parts = partsOf(node);
    if (node.type === "array_creation_expression") parts.reverse().forEach((element) => pending.push(element));
    else if (WRAPPERS.has(node.type)) pending.push(...parts.slice(-1));
    else if (node.type === "class_constant_access_expression") names.push(...classConstant(scope, parts));
    else if (isPlainString(node, parts)) names.push(withoutRoot(unquoted(node.text)));
  }
  return names;
}

/** Nodes whose value is their last part; before it may come an argument's name or an array's key. */
const WRAPPERS = new Set(["argument", "array_element_initializer", "parenthesized_expression", "variadic_unpacking"]);

function classConstant(scope: PhpScope, [owner, constant]: SyntaxNode[]): string[] {
  if (owner === undefined || constant?.text.toLowerCase() !== "class") return [];
  return ["name", "qualified_name", "relative_name"].includes(owner.type) ? [resolveName(scope, owner.text)] : [];
}

function isPlainString(node: SyntaxNode, parts: SyntaxNode[]): boolean {
  return (node.type === "string" || node.type === "encapsed_string") &&
    parts.every((part) => part.type === "string_content" || part.type === "escape_sequence");
}

function unquoted(literal: string): string {
  return literal.replace(/^b/i, "").slice(1, -1).replaceAll("\\\\", "\\");
}

function importsNoClass(clause: string): boolean {
  return /^\s*(function|const)\s/i.test(clause);
}

function withoutRoot(name: string): string {
  return name.replace(/^\\/, "");
}
