import { javascriptScoping } from "../../../syntax/names/javascript.ts";
import { Names } from "../../../syntax/names/names.ts";
import { type PlainNode, readPlainTree } from "../../../syntax/plain_tree.ts";

/** One parsed file. */
export interface Script {
  readonly path: string;
  readonly names: Names;
  /** The other places at which the name of a binding stands for it, in types too. */
  usesOf(name: PlainNode): PlainNode[];
}

export async function readScript(path: string, text: string): Promise<Script | undefined> {
  const root = await readPlainTree("babel", path, text);
  if (root === undefined) return undefined;
  const names = new Names(root, javascriptScoping);
  const uses = Map.groupBy(names.nodes.filter(isUse), (use) => names.bindingsOf(use)[0]);
  return { path, names, usesOf: (name) => uses.get(names.bindingsOf(name)[0]) ?? [] };
}

function isUse(node: PlainNode): boolean {
  if (!node.is("Identifier", "JSXIdentifier") || javascriptScoping.bindingAt(node)) return false;
  return !/^(key|property|imported|exported|label)$/.test(node.role) || node.parent?.facts.computed === true;
}

export function isInType(node: PlainNode): boolean {
  const holdsValue = /^TS(\w+Expression|TypeAssertion|Enum\w+|Module\w+|ExportAssignment|ParameterProperty)$/;
  return node.closest(({ type }) => type.startsWith("TS") && !holdsValue.test(type)) !== undefined;
}
