import type { Range } from "./source.ts";

/** Any node of Babel's, as a walk over all of them sees it. */
export interface ScriptNode extends Range {
  readonly type: string;
  readonly [key: string]: unknown;
}

/** The types of the nodes that have a body to call. */
export const FUNCTIONS: ReadonlySet<string> = new Set([
  ...["ArrowFunctionExpression", "FunctionDeclaration", "FunctionExpression"],
  ...["ClassMethod", "ClassPrivateMethod", "ObjectMethod"],
]);

export function asNode(node: object): ScriptNode {
  return node as ScriptNode;
}

export function childOf(node: ScriptNode | undefined, key: string): ScriptNode | undefined {
  return (node?.[key] ?? undefined) as ScriptNode | undefined;
}

export function childrenOf(node: ScriptNode | undefined, key: string): ScriptNode[] {
  return (node?.[key] ?? []) as ScriptNode[];
}

/** The value of a string, or of a template without expressions. */
export function stringOf(node: ScriptNode | undefined): string | undefined {
  if (node?.type === "StringLiteral") return node.value as string;
  if (node?.type !== "TemplateLiteral" || childrenOf(node, "expressions").length > 0) return undefined;
  return childOf(childrenOf(node, "quasis")[0], "value")?.cooked as string;
}

/** A name or a key as it is written, with up to three members: `vi.mock`, `import.meta.glob`. Else `""`. */
export function nameOf(node: ScriptNode | undefined, members: number = 3): string {
  switch (node?.type) {
    case "Identifier":
      return node.name as string;
    case "StringLiteral":
      return node.value as string;
    case "PrivateName":
      return `#${nameOf(childOf(node, "id"))}`;
    case "MetaProperty":
      return "import.meta";
    case "MemberExpression":
    case "OptionalMemberExpression": {
      const object = members > 0 ? nameOf(childOf(node, "object"), members - 1) : "";
      return (object && `${object}.`) + nameOf(childOf(node, "property"), 0);
    }
    default:
      return "";
  }
}
