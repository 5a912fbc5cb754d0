import { javascript } from "../../syntax/languages/javascript.ts";
import { languageOf } from "../../syntax/languages/languages.ts";
import { python } from "../../syntax/languages/python.ts";
import { isFunction, javascriptScoping } from "../../syntax/names/javascript.ts";
import { Names } from "../../syntax/names/names.ts";
import { pythonScoping } from "../../syntax/names/python.ts";
import { type PlainNode, readPlainTree } from "../../syntax/plain_tree.ts";

export type TestLanguage = "javascript" | "python";

export interface Call {
  readonly node: PlainNode;
  readonly callee: PlainNode;
  /** The callee's full name. */
  readonly name: string;
  readonly args: readonly PlainNode[];
}

export interface TestFile {
  readonly language: TestLanguage;
  readonly names: Names;
  readonly calls: readonly Call[];
  callAt(node: PlainNode): Call | undefined;
  /** Whether a node is a case. In JavaScript that is the function given to `it` or `test`. */
  isCase(node: PlainNode): boolean;
}

const CASE_CALLEE = /^(Deno\.|t\.)?(it|test|specify)\b(?!\.(describe|suite|before|after|extend))/;
const GLOBAL_PREFIX = /^(node:|npm:|(globalThis|global|window|self)\.)/;

/** Gives `undefined` for another language, and for text that does not parse. */
export async function readTestFile(path: string, text: string): Promise<TestFile | undefined> {
  const isPython = languageOf(path) === python;
  if (!isPython && languageOf(path) !== javascript) return undefined;
  const root = await readPlainTree(isPython ? "python" : "babel", path, text);
  if (root === undefined) return undefined;
  const names = new Names(root, isPython ? pythonScoping : javascriptScoping);
  const calls = new Map<PlainNode, Call>();
  for (const node of names.nodes) {
    const [callee, args = []] = names.scoping.callAt(node) ?? [];
    if (callee) calls.set(node, { node, callee, args, name: names.fullName(callee).replace(GLOBAL_PREFIX, "") });
  }
  return {
    language: isPython ? "python" : "javascript",
    names,
    calls: [...calls.values()],
    callAt: (node) => calls.get(node),
    isCase: isPython ? isPythonCase : isJavaScriptCase,
  };
}

/** With its decorators, which may freeze or patch. */
function isPythonCase(node: PlainNode): boolean {
  const definition = node.is("decorated_definition") ? node.child("definition") : node;
  if (node.slot === "decorated_definition.definition" || !definition?.is("function_definition")) return false;
  return definition.child("name")?.text.startsWith("test") === true;
}

function isJavaScriptCase(node: PlainNode): boolean {
  return node.role === "arguments" && isFunction(node) && CASE_CALLEE.test(node.parent?.child("callee")?.text ?? "");
}
