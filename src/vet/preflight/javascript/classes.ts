import { isFunction, keyOf } from "../../../syntax/names/javascript.ts";
import type { PlainNode } from "../../../syntax/plain_tree.ts";
import { isInType, type Script } from "./script.ts";

/** Gives `undefined` for a class that may have members which it does not spell out. */
export function classMembers(node: PlainNode): { statics: string[]; instance: string[] } | undefined {
  const members = { statics: [] as string[], instance: [] as string[] };
  if (node.facts.declare === true || node.subtree().some(opensClass)) return undefined;
  for (const member of node.child("body")?.children ?? []) {
    const key = member.child("key");
    const name = keyOf(key);
    if (name === undefined && key && !/^(#|Symbol\.)/.test(key.text)) return undefined;
    const properties = member.all("params").filter((parameter) => parameter.is("TSParameterProperty"))
      .map((parameter) => parameter.subtree().find((part) => part.is("Identifier"))?.name);
    const names = [name, ...properties].filter((one) => typeof one === "string");
    members[member.facts.static === true ? "statics" : "instance"].push(...names);
  }
  return members;
}

function opensClass(node: PlainNode): boolean {
  if (node.is("Decorator", "TSIndexSignature")) return true;
  if (node.is("ReturnStatement")) {
    return node.children.length > 0 && node.closest(isFunction)?.facts.kind === "constructor";
  }
  return node.is("ThisExpression") && !leavesAlone(node);
}

/** Whether nothing in a file can add members to the value of a name, other than by `value.member =`. */
export function staysAsMade(script: Script, name: PlainNode): boolean {
  return script.usesOf(name).every((use) => isInType(use) || leavesAlone(use));
}

const HARMLESS_SLOT =
  /^(Export\w+\.\w+|\w*(New|Call)Expression\.callee|\w+\.superClass|BinaryExpression\.\w+|(ReturnStatement|SpreadElement)\.argument)$/;
/** Assertions, and spies on members that are there. */
const HARMLESS_CALLEE = /^(expect|assert\w*(\.\w+)?|\w+\.spyOn)$/;

function leavesAlone(use: PlainNode): boolean {
  const { parent, slot } = use;
  if (parent === undefined || HARMLESS_SLOT.test(slot)) return true;
  if (parent.type.startsWith("TS")) return leavesAlone(parent);
  if (use.role === "object") {
    const member = keyOf(parent.child("property"));
    if (member === "prototype") return leavesAlone(parent);
    return member !== undefined || parent.facts.computed !== true || parent.slot !== "AssignmentExpression.left";
  }
  if (use.role === "arguments") return HARMLESS_CALLEE.test(parent.child("callee")?.text ?? "");
  if (slot === "VariableDeclarator.init") return parent.child("id")?.is("ObjectPattern") === true;
  const exported = (slot === "ObjectProperty.value" ? parent.parent : use)?.parent;
  return exported?.is("ExportDefaultDeclaration") === true ||
    /^(module\.)?exports\b/.test(exported?.child("left")?.text ?? "");
}
