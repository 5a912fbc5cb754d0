import { partsOf, readSyntaxTree, type SyntaxNode } from "../../syntax/tree_sitter.ts";

/** Calls that are common in the value of a variable, and that read nothing. */
const HARMLESS =
  /^(make|new|len|append|string|byte|rune|u?int\d*|float\d+|(errors|regexp|flag|strings|big)\.\w+|fmt\.(Errorf|Sprint\w*)|time\.(Date|Duration|Now)|os\.Exit|m\.Run)$/;

/** What a Go file does outside the tests, where neither the test log nor the profile may see it. */
export interface StartUp {
  /** Whether `init`, `TestMain` or the value of a variable calls something. */
  readonly makesCalls: boolean;
  /** Whether `TestMain` goes on after the tests, when the profile has been written. */
  readonly tearsDown: boolean;
}

export function startUpOf(text: string): Promise<StartUp> {
  if (!/\b(var|init|TestMain)\b/.test(text)) return Promise.resolve({ makesCalls: false, tearsDown: false });
  return readSyntaxTree("go", text, (root) => {
    const named = (name: string): SyntaxNode[] =>
      partsOf(root).filter((node) =>
        node.type === "function_declaration" && node.childForFieldName("name")?.text === name
      );
    const mains = named("TestMain");
    const variables = partsOf(root).filter(({ type }) => type === "var_declaration");
    return {
      makesCalls: root.hasError || [...variables, ...named("init"), ...mains].flatMap(callsIn).some(mayRead),
      tearsDown: mains.some((main) => {
        const calls = callsIn(main);
        const end = calls.find((call) => calleeOf(call).endsWith(".Run"))?.endIndex ?? 0;
        return main.descendantsOfType("defer_statement").length > 0 ||
          calls.some((call) => call.endIndex > end && calleeOf(call) !== "os.Exit");
      }),
    };
  });
}

function callsIn(node: SyntaxNode): SyntaxNode[] {
  return node.descendantsOfType("call_expression");
}

function calleeOf(call: SyntaxNode): string {
  return call.childForFieldName("function")!.text;
}

function mayRead(call: SyntaxNode): boolean {
  return !HARMLESS.test(calleeOf(call));
}
