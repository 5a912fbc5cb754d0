import type { PlainNode } from "../plain_tree.ts";
import { asNode, FUNCTIONS, stringOf } from "../script_nodes.ts";
import type { Scoping } from "./binding.ts";

const WRAPPER = /^TS(AsExpression|SatisfiesExpression|NonNullExpression|TypeAssertion|InstantiationExpression)$/;
const BLOCK = /^(Program|BlockStatement|StaticBlock|TSModuleBlock|SwitchStatement|For\w*Statement)$/;
const PATTERN_SLOT = /^(ArrayPattern\.elements|RestElement\.argument|AssignmentPattern\.left|ObjectPattern\.\w+)$/;

export const javascriptScoping: Scoping = {
  identifier: "Identifier",
  bindingAt(name): ReturnType<Scoping["bindingAt"]> {
    const { holder, path } = patternAround(name);
    const owner = holder.parent;
    if (owner === undefined) return undefined;
    const unknown = { node: name, path: [] };
    const from = (value: PlainNode | undefined) => path ? { node: name, value, path } : unknown;
    if (holder.role === "params" || holder.slot === "CatchClause.param") return { ...unknown, scope: owner };
    if (holder.slot === "TSParameterProperty.parameter") return { ...unknown, scope: owner.parent };
    if (holder.slot === "VariableDeclarator.id") {
      const isHoisted = owner.parent?.facts.kind === "var";
      const scope = isHoisted ? owner.closest((node) => isFunction(node) || !node.parent) : blockAround(owner);
      return { ...from(owner.child("init")), scope };
    }
    if (holder.slot === "AssignmentExpression.left") {
      return { ...owner.facts.operator === "=" ? from(owner.child("right")) : unknown, scope: undefined };
    }
    if (holder.role === "id") return { ...unknown, scope: /Expression$/.test(owner.type) ? owner : blockAround(owner) };
    if (holder.role !== "local" || !owner.parent?.is("ImportDeclaration")) return undefined;
    const imported = owner.is("ImportNamespaceSpecifier") ? [] : [keyOf(owner.child("imported")) ?? "default"];
    return {
      node: name,
      module: stringAt(owner.parent.child("source")) ?? "",
      path: imported,
      scope: blockAround(owner),
    };
  },
  memberAt(node): ReturnType<Scoping["memberAt"]> {
    const object = node.is("MemberExpression", "OptionalMemberExpression") ? node.child("object") : undefined;
    const member = object && keyOf(node.child("property"));
    return object && member !== undefined ? [object, member] : undefined;
  },
  callAt(node): ReturnType<Scoping["callAt"]> {
    const callee = node.is("CallExpression", "OptionalCallExpression", "NewExpression") && node.child("callee");
    return callee ? [callee, node.all("arguments")] : undefined;
  },
  unwrap: (node) => WRAPPER.test(node.type) ? node.child("expression") : undefined,
  moduleAt(node): string | undefined {
    if (node.is("AwaitExpression")) return stringAt(node.child("argument")?.child("source"));
    const isRequire = node.is("CallExpression") && node.child("callee")?.facts.name === "require";
    return isRequire ? stringAt(node.child("arguments")) : undefined;
  },
};

export function isFunction({ type }: PlainNode): boolean {
  return FUNCTIONS.has(type);
}

export function stringAt(node: PlainNode | undefined): string | undefined {
  return node && stringOf(asNode(node.facts));
}

/** The name that a key, a member or an import spells out. */
export function keyOf(node: PlainNode | undefined): string | undefined {
  return node?.is("Identifier") && node.parent?.facts.computed !== true ? node.name : stringAt(node);
}

function blockAround(node: PlainNode): PlainNode | undefined {
  return node.parent?.closest(({ type }) => BLOCK.test(type));
}

/** The whole pattern that holds a name, and the keys that lead to the name if nothing else does. */
function patternAround(name: PlainNode): { holder: PlainNode; path: string[] | undefined } {
  const { parent, slot } = name;
  if (slot === "ObjectProperty.value" && parent?.parent?.is("ObjectPattern")) {
    const { holder, path } = patternAround(parent.parent);
    const key = keyOf(parent.child("key"));
    return { holder, path: path && key !== undefined ? [...path, key] : undefined };
  }
  if (parent && PATTERN_SLOT.test(slot)) return { holder: patternAround(parent).holder, path: undefined };
  return { holder: name, path: [] };
}
