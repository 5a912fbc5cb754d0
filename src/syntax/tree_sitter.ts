import type { Node, Parser } from "npm:web-tree-sitter@0.27.2";

export type SyntaxNode = Node;
export type Grammar = "c-sharp" | "go" | "java" | "php" | "python" | "rust";

let runtime: ReturnType<typeof loadRuntime> | undefined;
const parsers = new Map<Grammar, Promise<Parser>>();

/** Parses `text` and hands the root to `read`. The tree is freed afterwards, so `read` must return no node. */
export async function readSyntaxTree<T>(grammar: Grammar, text: string, read: (root: SyntaxNode) => T): Promise<T> {
  const loading = parsers.get(grammar) ?? loadParser(grammar);
  parsers.set(grammar, loading);
  const tree = (await loading).parse(text);
  if (tree === null) throw new Error(`The ${grammar} parser gave no tree`);
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}

/** The named children of a node, without comments. */
export function partsOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  return node?.namedChildren.filter((child) => !child.type.endsWith("comment")) ?? [];
}

/** Whether `node`, or anything beneath it, has one of the types. */
export function contains(node: SyntaxNode, types: string[]): boolean {
  return node.descendantsOfType(types).length > 0;
}

async function loadRuntime(): Promise<Pick<typeof import("npm:web-tree-sitter@0.27.2"), "Language" | "Parser">> {
  const library = await import("npm:web-tree-sitter@0.27.2");
  await library.Parser.init();
  return library;
}

async function loadParser(grammar: Grammar): Promise<Parser> {
  const { Language, Parser } = await (runtime ??= loadRuntime());
  const location = import.meta.resolve(`npm:@vscode/tree-sitter-wasm@0.3.1/wasm/tree-sitter-${grammar}.wasm`);
  return new Parser().setLanguage(await Language.load(await Deno.readFile(new URL(location))));
}

// Never called: the literal import puts the grammars in the module graph, so that Deno downloads and embeds them.
const _grammars = (): Promise<unknown> => import("npm:@vscode/tree-sitter-wasm@0.3.1");
