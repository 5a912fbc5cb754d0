import { keyOf, stringAt } from "../../../syntax/names/javascript.ts";
import type { PlainNode } from "../../../syntax/plain_tree.ts";
import type { Script } from "./script.ts";

/** Where an export comes from: a node of the file, or a member of another module, or that whole module. */
export type Origin = PlainNode | { readonly module: string; readonly member?: string | undefined } | undefined;

/** All that a file exports, types included. */
export interface Exports {
  readonly named: ReadonlyMap<string, Origin>;
  /** The modules of `export *`. */
  readonly stars: readonly string[];
  readonly isCommonJs: boolean;
  /** The value of `module.exports =`. */
  readonly whole?: PlainNode | undefined;
}

/** Gives `undefined` for a file that may export more than its syntax shows. */
export function exportsOf(script: Script): Exports | undefined {
  const { nodes, root } = script.names;
  const statements = root.children.filter(({ type }) => type.startsWith("Export"));
  const common = nodes.filter((node) =>
    node.is("Identifier") && /^(module|exports)$/.test(node.text) && !/^(key|property)$/.test(node.role)
  );
  if (root.children.some((node) => node.is("TSExportAssignment"))) return undefined;
  if (statements.length === 0) return common.length === 0 ? undefined : commonExports(script, common);
  return common.some((name) => script.names.bindingsOf(name).length === 0)
    ? undefined
    : moduleExports(script, statements);
}

function moduleExports({ names }: Script, statements: readonly PlainNode[]): Exports {
  const named = new Map<string, Origin>();
  const stars: string[] = [];
  for (const statement of statements) {
    const module = stringAt(statement.child("source"));
    const declaration = statement.child("declaration");
    if (statement.is("ExportAllDeclaration")) stars.push(module ?? "");
    else if (statement.is("ExportDefaultDeclaration")) named.set("default", declaration?.child("id") ?? declaration);
    else if (declaration) {
      const ids = declaration.is("VariableDeclaration") ? declaration.children : [declaration];
      for (const node of ids.flatMap((one) => one.child("id")?.subtree((part) => part.is("TSTypeAnnotation")) ?? [])) {
        if (node.is("Identifier")) named.set(node.name, names.soleBindingOf(node) && node);
      }
    }
    for (const specifier of statement.all("specifiers")) {
      const local = specifier.child("local");
      named.set(
        keyOf(specifier.child("exported")) ?? "",
        module === undefined ? local : { module, member: keyOf(local) },
      );
    }
  }
  return { named, stars, isCommonJs: false };
}

function commonExports({ names }: Script, mentions: readonly PlainNode[]): Exports | undefined {
  const named = new Map<string, Origin>();
  const wholes: (PlainNode | undefined)[] = [];
  for (const mention of mentions) {
    // As in `require.main === module`, and `typeof module`.
    if (mention.parent?.is("BinaryExpression", "UnaryExpression")) continue;
    const object = mention.text === "module" ? mention.parent : mention;
    if (!object?.parent || !/^(module\.)?exports$/.test(object.text)) return undefined;
    const { parent } = object;
    const [, member] = object.role === "object" && names.scoping.memberAt(parent) || [];
    if (member !== undefined) {
      if (parent.slot === "AssignmentExpression.left") {
        named.set(member, named.has(member) ? undefined : parent.parent?.child("right"));
      }
    } else if (object.slot === "AssignmentExpression.left" && parent.parent?.parent?.is("Program")) {
      wholes.push(parent.child("right"));
    } else {
      const key = stringAt(parent.all("arguments")[1]);
      if (key === undefined || parent.child("callee")?.text !== "Object.defineProperty") return undefined;
      named.set(key, undefined);
    }
  }
  return wholes.length > 1 ? undefined : { named, stars: [], isCommonJs: true, whole: wholes[0] };
}
