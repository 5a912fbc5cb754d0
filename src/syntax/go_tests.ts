import { readSyntaxTree, type SyntaxNode } from "./tree_sitter.ts";

/** As in `go test`: a prefix that no lower-case letter follows. */
const TEST_NAME = /^(Test|Example|Fuzz)(?!\p{Ll})/u;

/** The names of the test, example and fuzz functions that a Go file declares. */
export function goTestsIn(text: string): Promise<string[]> {
  return readSyntaxTree("go", text, (root) =>
    // The keyword is found even where syntax newer than the grammar has broken the declaration around it.
    root.descendantsOfType("func").flatMap((keyword) => {
      let name = keyword.nextSibling;
      while (name?.type === "comment") name = name.nextSibling;
      return name?.type === "identifier" && TEST_NAME.test(name.text) && !isEntryPoint(name) ? [name.text] : [];
    }));
}

/** `TestMain` is an ordinary test if it takes a `*testing.T`. */
function isEntryPoint(name: SyntaxNode): boolean {
  const types = name.nextNamedSibling?.descendantsOfType("type_identifier") ?? [];
  return name.text === "TestMain" && !types.some((type) => type.text === "T");
}
