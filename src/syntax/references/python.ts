import { TYPE_CHECKING } from "../languages/python.ts";
import type { ReferenceKind } from "../outline_types.ts";
import type { PlainNode, Tree } from "../plain_tree.ts";
import type { Found } from "./found.ts";

/** The symbol that a file declares if it holds tests, and so comes under each `conftest.py` above it. */
export const PYTHON_TESTS = "tests";

const IMPORTING = /^(import_module|__import__|run_module)$/;
/** These take a dotted name that starts with a module's, or something else altogether. */
const NAMING = /^(patch|multiple|dict|setattr|delattr|importorskip|import_string|resolve_name|locate)$/;
const SEARCHING = /^(spec_from_file_location|SourceFileLoader|run_path|iter_modules|walk_packages)$/;

/** Adds modules by their dotted names. A relative one keeps its leading dots. */
export function addPythonReferences({ nodes }: Tree, found: Found): void {
  for (const node of nodes) {
    switch (node.type) {
      case "import_statement":
        for (const name of namesIn(node)) found.add(kindAt(node), name);
        break;
      case "import_from_statement":
        addFrom(node, found);
        break;
      case "call":
        addCall(node, found);
        break;
      case "assignment":
      case "augmented_assignment":
        addList(node, found);
        break;
      case "function_definition":
        if (node.childOfType("identifier")?.text.startsWith("test")) found.add("declared", PYTHON_TESTS);
    }
  }
}

function namesIn(statement: PlainNode): string[] {
  return statement.children
    .map((child) => child.type === "aliased_import" ? child.children[0]! : child)
    .filter(({ type }) => type === "dotted_name" || type === "relative_import")
    .map(({ text }) => text.replace(/[\s\\]/g, ""));
}

function addFrom(statement: PlainNode, found: Found): void {
  const [module = "", ...members] = namesIn(statement);
  const kind = kindAt(statement);
  found.add(kind, module);
  for (const member of members) found.add(kind === "type" ? kind : "optional", within(module, member));
}

function within(module: string, member: string): string {
  return module.endsWith(".") ? module + member : `${module}.${member}`;
}

function kindAt(node: PlainNode): ReferenceKind {
  for (let block = node.enclosing(["block"]); block !== undefined; block = block.enclosing(["block"])) {
    const { type, children = [] } = block.parent ?? {};
    if (type === "if_statement" && TYPE_CHECKING.test(children[1]?.text ?? "")) return "type";
    if (type === "try_statement" && children.some(catchesImportError)) return "optional";
  }
  return "value";
}

function catchesImportError({ type, children }: PlainNode): boolean {
  return type === "except_clause" && /ImportError|ModuleNotFoundError/.test(children[1]?.text ?? "");
}

function addCall(call: PlainNode, found: Found): void {
  const [callee, list] = call.children;
  const name = (callee?.type === "attribute" ? callee.children.at(-1) : callee)?.text ?? "";
  const [, first, , second] = list?.children ?? [];
  if (SEARCHING.test(name)) found.isOpen = true;
  if (NAMING.test(name) && callee?.text !== "setattr") {
    const target = dottedNameIn(first);
    if (target !== undefined) found.add("optional", target);
  }
  if (!IMPORTING.test(name)) return;
  const module = dottedNameIn(first);
  const anchor = second?.type === "keyword_argument" ? second.children.at(-1) : second;
  if (!module?.startsWith(".") || anchor?.text === "__package__") return found.add(kindAt(call), module);
  const base = module.startsWith("..") ? undefined : dottedNameIn(anchor);
  found.add(kindAt(call), base && base + module);
}

/** `pytest_plugins` names modules, and `__all__` the submodules that `import *` loads. */
function addList({ children }: PlainNode, found: Found): void {
  const [name, value] = [children[0]?.text, children.at(-1)];
  if (value === undefined || (name !== "pytest_plugins" && name !== "__all__")) return;
  const isList = ["list", "tuple", "expression_list"].includes(value.type);
  for (const item of isList ? value.children.filter(({ type }) => /^\w/.test(type)) : [value]) {
    const module = dottedNameIn(item);
    if (name === "pytest_plugins") found.add("value", module);
    else if (module !== undefined) found.add("optional", `.${module}`);
  }
}

function dottedNameIn(node: PlainNode | undefined): string | undefined {
  return node?.type === "string" ? /^[a-z]?["']([\p{L}\d_.]+)["']$/u.exec(node.text)?.[1] : undefined;
}
