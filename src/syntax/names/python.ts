import type { PlainNode } from "../plain_tree.ts";
import type { Scoping } from "./binding.ts";

const PATTERN = /^(pattern_list|tuple_pattern|list_pattern|list_splat_pattern|dictionary_splat_pattern)$/;
const TARGET =
  /^((assignment|augmented_assignment|for_statement|for_in_clause)\.left|\w+_definition\.name|as_pattern_target\.0)$/;
const PARAMETER = /^((lambda_)?parameters\.\d+|typed_parameter\.0|\w*default_parameter\.name)$/;

export const pythonScoping: Scoping = {
  identifier: "identifier",
  bindingAt(name): ReturnType<Scoping["bindingAt"]> {
    const statement = name.parent?.is("dotted_name", "aliased_import") ? name.closest(isImport) : undefined;
    if (statement) return importAt(name, statement);
    const { slot, parent } = name.closest(({ parent }) => !PATTERN.test(parent?.type ?? "")) ?? name;
    if (PARAMETER.test(slot)) return { node: name, path: [], scope: name.closest(isFunction) };
    if (!TARGET.test(slot) && slot !== "named_expression.name") return undefined;
    const value = name.slot === "assignment.left" ? parent?.child("right") : undefined;
    return { node: name, value, path: [], scope: scopeAround(name) };
  },
  memberAt(node): ReturnType<Scoping["memberAt"]> {
    const object = node.is("attribute") && node.child("object");
    return object ? [object, node.child("attribute")?.text ?? ""] : undefined;
  },
  callAt(node): ReturnType<Scoping["callAt"]> {
    const callee = node.is("call") && node.child("function");
    const list = node.child("arguments");
    return callee && list ? [callee, list.is("argument_list") ? list.children : [list]] : undefined;
  },
  unwrap: (node) => node.is("parenthesized_expression") ? node.children[0] : undefined,
};

function isImport(node: PlainNode): boolean {
  return node.is("import_statement", "import_from_statement");
}

function isFunction(node: PlainNode): boolean {
  return node.is("function_definition", "lambda");
}

/** Methods do not see the names of their class, so such a name gets a scope that holds nothing else. */
function scopeAround(name: PlainNode): PlainNode | undefined {
  const body = name.closest(({ slot, parent }) => /^(lambda|\w+_definition)\.body$/.test(slot) || !parent);
  return body?.parent?.is("class_definition") ? name : body?.parent ?? body;
}

function importAt(name: PlainNode, statement: PlainNode): ReturnType<Scoping["bindingAt"]> {
  const isAlias = name.role === "alias";
  if (!isAlias && (name.role !== "0" || name.parent?.slot !== `${statement.type}.name`)) return undefined;
  const imported = (isAlias ? name.parent?.child("name") : name)?.text ?? "";
  const from = statement.child("module_name")?.text;
  return { node: name, module: from ?? imported, path: from === undefined ? [] : [imported], scope: scopeAround(name) };
}
