import { addImports, classNamesIn, type PhpScope, resolveName, shortName } from "./php_names.ts";
import { partsOf, readSyntaxTree, type SyntaxNode } from "./tree_sitter.ts";

export interface PhpDeclarations {
  /** The namespace of the first class, else the file's first; `""` if there is none. */
  readonly namespace: string;
  /** The first named class outside any function. */
  readonly firstClass: PhpClass | undefined;
  /** The calls that were asked for, in the order of the text, apart from those inside a class, trait or enum. */
  readonly calls: readonly PhpCall[];
}

export interface PhpClass {
  readonly namespace: string;
  /** Each attribute's full name, and the classes that its arguments name. */
  readonly attributes: readonly { readonly name: string; readonly classNames: readonly string[] }[];
}

export interface PhpCall {
  /** In lower case, without a namespace. */
  readonly name: string;
  readonly isMethod: boolean;
  /** The function that starts the chain, if it was asked for: `it` for every call in `it()->group()->covers()`. */
  readonly chainStart: string | undefined;
  readonly isInsideFunction: boolean;
  readonly classNames: readonly string[];
}

const TYPES = ["anonymous_class", "class_declaration", "enum_declaration", "trait_declaration"];
const FUNCTIONS = ["anonymous_function", "arrow_function", "function_definition"];
const CALLS = ["function_call_expression", "member_call_expression", "nullsafe_member_call_expression"];
const LANDMARKS = ["namespace_definition", "namespace_use_declaration", ...TYPES, ...FUNCTIONS, ...CALLS];

/** Reads a PHP file's first class, and its calls of the functions and methods in `callNames` (in lower case). */
export async function readPhpDeclarations(text: string, callNames: readonly string[] = []): Promise<PhpDeclarations> {
  const read = (root: SyntaxNode): PhpDeclarations => declarationsIn(root, callNames);
  const brace = likelyClassBrace(text);
  // The text up to the first class's body is far less to parse, and no syntax newer than the grammar can derail it.
  const head = brace < 0
    ? undefined
    : await readSyntaxTree("php", `${text.slice(0, brace)}{}`, (root) => root.hasError ? undefined : read(root));
  if (head?.firstClass !== undefined && !mayCall(text.slice(brace), callNames)) return head;
  // The grammar can lose its way after PHP 8.5's `clone($a, [...])`, so that becomes an ordinary call.
  const whole = await readSyntaxTree("php", text.replace(/\bclone(?=\s*\()/gi, "clone_"), read);
  return head?.firstClass === undefined ? whole : { ...head, calls: whole.calls };
}

/** Only a guess, or -1: if it lands in a comment or a string, the text before it does not parse as a class. */
function likelyClassBrace(text: string): number {
  const start = text.search(/(^|\])[ \t]*((abstract|final|readonly)\s+){0,2}class\s+\w/im);
  return start < 0 ? -1 : text.indexOf("{", start);
}

function mayCall(text: string, callNames: readonly string[]): boolean {
  return callNames.length > 0 && new RegExp(`\\b(${callNames.join("|")})\\s*[(/#]`, "i").test(text);
}

// One flat pass in the order of the text, which no depth of nesting can overflow.
function declarationsIn(root: SyntaxNode, callNames: readonly string[]): PhpDeclarations {
  let scope: PhpScope = { namespace: "", imports: new Map() };
  let firstNamespace: string | undefined;
  let firstClass: PhpClass | undefined;
  let typeEnd = 0;
  let functionEnd = 0;
  const calls: FoundCall[] = [];
  for (const node of root.descendantsOfType(LANDMARKS)) {
    if (node.startIndex < typeEnd) continue;
    const { type } = node;
    const isInsideFunction = node.startIndex < functionEnd;
    if (type === "namespace_definition") {
      scope = { namespace: node.childForFieldName("name")?.text ?? "", imports: new Map() };
      firstNamespace ??= scope.namespace;
    } else if (type === "namespace_use_declaration") {
      addImports(scope, node);
    } else if (TYPES.includes(type)) {
      typeEnd = node.endIndex;
      if (type === "class_declaration" && !isInsideFunction) firstClass ??= classOf(scope, node);
    } else if (FUNCTIONS.includes(type)) {
      functionEnd = Math.max(functionEnd, node.endIndex);
    } else {
      const isMethod = type !== "function_call_expression";
      const callee = node.childForFieldName(isMethod ? "name" : "function");
      if (callee === null || !["name", "qualified_name"].includes(callee.type)) continue;
      const name = shortName(callee.text).toLowerCase();
      if (!callNames.includes(name)) continue;
      const classNames = classNamesIn(scope, node.childForFieldName("arguments"));
      calls.push({ name, isMethod, isInsideFunction, classNames, chainAt: node.startIndex, at: callee.startIndex });
    }
  }
  return { namespace: firstClass?.namespace ?? firstNamespace ?? "", firstClass, calls: chained(calls) };
}

/** `at` is the offset of the call's name, and `chainAt` that of its whole chain. */
type FoundCall = Omit<PhpCall, "chainStart"> & { readonly at: number; readonly chainAt: number };

function chained(calls: FoundCall[]): PhpCall[] {
  const functions = new Map(calls.filter((call) => !call.isMethod).map((call) => [call.at, call.name]));
  return calls
    .sort((left, right) => left.at - right.at)
    .map(({ at: _at, chainAt, ...call }) => ({ ...call, chainStart: functions.get(chainAt) }));
}

function classOf(scope: PhpScope, declaration: SyntaxNode): PhpClass {
  const attributes = partsOf(declaration.childForFieldName("attributes")).flatMap(partsOf).map((attribute) => ({
    name: resolveName(scope, attribute.firstNamedChild?.text ?? ""),
    classNames: classNamesIn(scope, attribute.childForFieldName("parameters")),
  }));
  return { namespace: scope.namespace, attributes };
}
