import type { ReferenceKind } from "../outline_types.ts";
import { childOf, childrenOf, nameOf, type ScriptNode, stringOf } from "../script_nodes.ts";
import { Found } from "./found.ts";

/** What the first argument of a call names. */
const CALLS: readonly (readonly [RegExp, ReferenceKind])[] = [
  [/^((module|require\.main)\.)?require$|^(vi|vitest|jest)\.(importActual|requireActual)$/, "value"],
  [/^(proxyquire|rewire|esmock)$/, "value"],
  [/^(require|import\.meta)\.resolve$|^(\w+\.)?mock\.module$/, "optional"],
  [/^(vi|vitest|jest)\.(mock|doMock|importMock|requireMock|createMockFromModule|unstable_mockModule)$/, "mock"],
];
const MAY_LOAD = /require|mock|import|rewire/i;

/** Adds what one node of a script refers to. */
export function addScriptReferences(node: ScriptNode, found: Found): void {
  switch (node.type) {
    case "ImportDeclaration":
    case "ExportAllDeclaration":
    case "ExportNamedDeclaration":
      if (node.source) found.add(kindOfImport(node), stringOf(childOf(node, "source")));
      return;
    case "ImportExpression": {
      const attributes = childrenOf(optionOf(childOf(node, "options"), "with"), "properties");
      return found.add(importsBytes(attributes) ? "text" : "value", stringOf(childOf(node, "source")));
    }
    case "TSImportEqualsDeclaration": {
      const name = stringOf(childOf(childOf(node, "moduleReference"), "expression"));
      return name === undefined ? undefined : found.add(kindOfImport(node), name);
    }
    case "TSImportType":
      return found.add("type", stringOf(childOf(node, "source")));
    case "NewExpression": {
      const [path, base] = childrenOf(node, "arguments");
      const name = stringOf(path);
      return name !== undefined && nameOf(base) === "import.meta.url" ? found.add("path", name) : undefined;
    }
    case "VariableDeclarator": {
      // Calls of a `require` by another name would go unnoticed.
      const maker = nameOf(childOf(childOf(node, "init"), "callee"));
      if (maker.endsWith("createRequire") && nameOf(childOf(node, "id")) !== "require") found.isOpen = true;
      return;
    }
    case "CallExpression":
      return addCall(node, found);
  }
}

function kindOfImport(node: ScriptNode): ReferenceKind {
  if (node.importKind === "type" || node.exportKind === "type") return "type";
  return importsBytes(childrenOf(node, "attributes")) ? "text" : "value";
}

function importsBytes(attributes: readonly ScriptNode[]): boolean {
  return attributes.some((attribute) => /^(text|bytes)$/.test(stringOf(childOf(attribute, "value")) ?? ""));
}

function optionOf(options: ScriptNode | undefined, name: string): ScriptNode | undefined {
  return childOf(childrenOf(options, "properties").find((option) => nameOf(childOf(option, "key")) === name), "value");
}

function addCall(call: ScriptNode, found: Found): void {
  const callee = childOf(call, "callee");
  const [first, options] = childrenOf(call, "arguments");
  // As in `createRequire(import.meta.url)("./a")`.
  const name = nameOf(childOf(callee, "callee")).endsWith("createRequire") ? "require" : nameOf(callee);
  const path = stringOf(first?.type === "ImportExpression" ? childOf(first, "source") : first);
  if (name === "toMatchFileSnapshot" && path !== undefined) return found.add("path", path);
  if (!MAY_LOAD.test(name)) return;
  if (name === "require.context") found.isOpen = true;
  if (name === "import.meta.glob") {
    const isText = /raw|url|inline/.test(stringOf(optionOf(options, "query") ?? optionOf(options, "as")) ?? "");
    if (optionOf(options, "base") !== undefined) found.isOpen = true;
    const globs = first?.type === "ArrayExpression" ? childrenOf(first, "elements") : [first];
    for (const glob of globs) found.add(isText ? "text-glob" : "glob", stringOf(glob));
  }
  const kind = CALLS.find(([pattern]) => pattern.test(name))?.[1];
  if (kind !== undefined) found.add(kind, path);
}

/** Adds the files that a comment gives to the type checker. */
export function addCommentReferences(comment: string, found: Found): void {
  const naming = /(<reference\s+path=|@(?:deno-|ts-|ts-self-)types=|\bimport\(|\bfrom )["']([^"'\n]+)["']/g;
  for (const [, opening = "", name = ""] of comment.matchAll(naming)) {
    found.add("type", opening.startsWith("<") && !name.startsWith(".") ? `./${name}` : name);
  }
}

/** What looks like an import, in a text that cannot be parsed. */
export function scanScript(text: string): Found {
  const found = new Found();
  for (const [, name] of text.matchAll(/\b(?:from|import|require)[\s(]{0,80}["']([^"'\s]{1,500})["']/g)) {
    found.add("value", name);
  }
  found.isOpen = /\b(import|require)\(\s{0,80}[^"'\s]|import\.meta\.glob/.test(text);
  return found;
}
