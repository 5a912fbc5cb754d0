import { type Grammar, partsOf, readSyntaxTree, type SyntaxNode } from "./tree_sitter.ts";

/** `blank`: no statement at all. `declarations`: statements, none of which executes. `executable`: anything else. */
export type CodeKind = "blank" | "declarations" | "executable";

/** Gives the kind of one statement or, for a container such as a namespace, the statements that decide it. */
export type Classifier<Statement> = (statement: Statement) => CodeKind | readonly Statement[];

export function kindOfStatements<Statement>(
  statements: readonly Statement[],
  classify: Classifier<Statement>,
): CodeKind {
  let kind: CodeKind = "blank";
  const pending = [statements];
  for (const group of pending) {
    for (const statement of group) {
      const found = classify(statement);
      if (found === "executable") return found;
      if (found !== "blank") kind = "declarations";
      if (typeof found !== "string") pending.push(found);
    }
  }
  return kind;
}

/** The kind of a whole file. What the grammar cannot parse may hide logic, so it is executable. */
export function kindOfTree(grammar: Grammar, text: string, classify: Classifier<SyntaxNode>): Promise<CodeKind> {
  return readSyntaxTree(grammar, text, (root) => {
    return root.hasError ? "executable" : kindOfStatements(partsOf(root), classify);
  });
}

export function executableIf(hasLogic: boolean): CodeKind {
  return hasLogic ? "executable" : "declarations";
}
