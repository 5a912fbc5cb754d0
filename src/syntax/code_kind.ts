import { type Grammar, partsOf, readSyntaxTree, type SyntaxNode } from "./tree_sitter.ts";

/** `blank`: no statement at all. `declarations`: statements, none of which executes. `executable`: anything else. */
export type CodeKind = "blank" | "declarations" | "executable";

/** Gives the kind of one statement or, for a container such as a namespace, the statements that decide it. */
export type Classifier<Statement> = (statement: Statement) => CodeKind | readonly Statement[];

const MAX_DEPTH = 5_000;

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

/** The kind of a whole file. A syntax error, or nesting past the limit, makes it executable. */
export function kindOfTree(grammar: Grammar, text: string, classify: Classifier<SyntaxNode>): Promise<CodeKind> {
  return readSyntaxTree(grammar, text, (root) => {
    const kind = root.hasError ? "executable" : kindOfStatements(partsOf(root), classify);
    return kind === "declarations" && isTooDeep(root) ? "executable" : kind;
  });
}

export function executableIf(hasLogic: boolean): CodeKind {
  return hasLogic ? "executable" : "declarations";
}

function isTooDeep(root: SyntaxNode): boolean {
  let level = [root];
  for (let left = MAX_DEPTH; left > 0 && level.length > 0; left--) {
    level = level.filter((node) => node.descendantCount > left).flatMap(partsOf);
  }
  return level.length > 0;
}
