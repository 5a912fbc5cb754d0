import { posix } from "node:path";
import { addImports, type PhpScope, resolveName, shortName } from "../php_names.ts";
import type { PlainNode, Tree } from "../plain_tree.ts";
import type { Found } from "./found.ts";

const TYPES = ["class_declaration", "enum_declaration", "interface_declaration", "trait_declaration"];
/** The nodes whose names are all classes. */
const OF_CLASSES = [
  ...["named_type", "base_clause", "class_interface_clause", "use_declaration", "attribute"],
  "object_creation_expression",
];
/** The nodes whose own names are no symbols. */
const OF_OTHER_NAMES = [
  ...[
    "variable_name",
    "qualified_name",
    "relative_name",
    "namespace_name",
    "namespace_use_clause",
    "method_declaration",
  ],
  ...["named_label_statement", "goto_statement", "use_as_clause"],
];

/**
 * Adds symbols, in lower case: a class by its full name, a function as `name()` and a constant as `#name`. The last two
 * go without a namespace, because PHP looks in several.
 */
export function addPhpReferences({ nodes }: Tree, found: Found): void {
  let scope: PhpScope = { namespace: "", imports: new Map() };
  for (const node of nodes) {
    switch (node.type) {
      case "namespace_definition":
        scope = { namespace: node.childOfType("namespace_name")?.text ?? "", imports: new Map() };
        break;
      case "namespace_use_declaration":
        addUse(node, scope, found);
        break;
      case "name":
      case "qualified_name":
      case "relative_name":
        addName(node, scope, found);
        break;
      case "string":
      case "encapsed_string": {
        const [, name] = /^["']\\{0,2}([A-Z]\w*(\\{1,2}\w+)+)(::\w+|@\w+)?["']$/.exec(node.text) ?? [];
        if (name !== undefined) found.add("value", name.replaceAll("\\\\", "\\").toLowerCase());
        break;
      }
      case "include_expression":
      case "include_once_expression":
      case "require_expression":
      case "require_once_expression":
        found.add("include", pathIn(node.children[1]));
        break;
      case "object_creation_expression":
      case "scoped_call_expression":
        found.isOpen ||= isComputedClass(node.children[node.type === "scoped_call_expression" ? 0 : 1]);
    }
  }
}

function addUse(statement: PlainNode, scope: PhpScope, found: Found): void {
  const own: PhpScope = { namespace: "", imports: new Map() };
  addImports(own, statement);
  for (const [alias, name] of own.imports) {
    scope.imports.set(alias, name);
    // An annotation may be all that uses it.
    found.add("value", name.toLowerCase());
  }
  // A function or a constant that goes by an alias.
  if (!/\b(function|const)\s/i.test(statement.text)) return;
  for (const [, name = ""] of statement.text.toLowerCase().matchAll(/\b(\w+)\s+as\s/g)) {
    for (const symbol of [`${name}()`, `#${name}`]) found.add("value", symbol);
  }
}

function addName(node: PlainNode, scope: PhpScope, found: Found): void {
  const { type = "", children = [], parent } = node.parent ?? {};
  if (OF_OTHER_NAMES.includes(type)) return;
  const addClass = (): void => found.add("value", resolveName(scope, node.text).toLowerCase());
  if (OF_CLASSES.includes(type)) return addClass();
  const at = children.indexOf(node);
  const [before = "", after] = [children[at - 1]?.type, children[at + 1]?.type];
  const short = shortName(node.text).toLowerCase();
  if (["->", "?->", "::"].includes(before) || (type === "argument" && after === ":")) return;
  if (TYPES.includes(type)) found.add("declared", resolveName(scope, `namespace\\${short}`).toLowerCase());
  else if (type === "function_definition") found.add("declared", `${short}()`);
  else if (type === "function_call_expression") addCall(short, children[1], found);
  else if (after === "::" || before === "instanceof") addClass();
  else if (after !== "=" && type !== "enum_case") found.add("value", `#${short}`);
  else if (type === "const_element" && !parent?.parent?.type.endsWith("declaration_list")) {
    found.add("declared", `#${short}`);
  }
}

function addCall(name: string, list: PlainNode | undefined, found: Found): void {
  found.add("value", `${name}()`);
  const defined = name === "define" ? pathIn(list?.children[1]) : undefined;
  if (defined !== undefined) found.add("declared", `#${shortName(defined).toLowerCase()}`);
}

function isComputedClass(node: PlainNode | undefined): boolean {
  return node !== undefined && /^[$(]/.test(node.text.slice(0, 1)) && node.text !== "$this";
}

/** The value of a constant path, in which the file's own folder is `.`. */
function pathIn(node: PlainNode | undefined): string | undefined {
  const [first, second, third] = node?.children ?? [];
  switch (node?.type) {
    case "string":
    case "encapsed_string":
      return /^("[^$]*"|'.*')$/.test(node.text) ? node.text.slice(1, -1) : undefined;
    case "name":
      return new Map([["__DIR__", "."], ["__FILE__", "./file"], ["DIRECTORY_SEPARATOR", "/"]]).get(node.text);
    case "argument":
      return pathIn(first);
    case "parenthesized_expression":
      return pathIn(second);
    case "binary_expression": {
      const [left, right] = [pathIn(first), pathIn(third)];
      return second?.type === "." && left !== undefined && right !== undefined ? left + right : undefined;
    }
    case "function_call_expression": {
      const [, argument, , levels] = second?.children ?? [];
      const path = /^\\?dirname$/i.test(first?.text ?? "") ? pathIn(argument) : undefined;
      const count = levels?.text ?? "1";
      return path !== undefined && /^\d$/.test(count) ? posix.join(path, ...Array(+count).fill("..")) : undefined;
    }
    default:
      return undefined;
  }
}
