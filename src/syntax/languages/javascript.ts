import { parseScript, type Statement } from "../babel.ts";
import { type CodeKind, executableIf, kindOfStatements } from "../code_kind.ts";
import type { Language } from "./language.ts";

/** JavaScript and TypeScript, which share a parser. */
export const javascript: Language = {
  extensions: [".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts"],
  declarationSuffixes: [".d.ts", ".d.mts", ".d.cts"],
  async codeKind(text: string, path: string): Promise<CodeKind> {
    const program = await parseScript(path, text);
    if (program === undefined) return "executable";
    const kind = kindOfStatements(program.body, classify);
    return kind === "blank" && program.directives.length > 0 ? "declarations" : kind;
  },
};

const INERT_DEFAULT_EXPORTS = new Set(["Identifier", "TSInterfaceDeclaration", "TSDeclareFunction"]);

function classify(statement: Statement): CodeKind | Statement[] {
  if ("declare" in statement && statement.declare) return "declarations";
  switch (statement.type) {
    case "EmptyStatement":
      return "blank";
    case "ExportAllDeclaration":
    case "TSDeclareFunction":
    case "TSImportEqualsDeclaration":
    case "TSInterfaceDeclaration":
    case "TSNamespaceExportDeclaration":
    case "TSTypeAliasDeclaration":
      return "declarations";
    case "ImportDeclaration":
      // An import that binds nothing is there for its effects.
      return executableIf(statement.specifiers.length === 0 && statement.importKind !== "type");
    case "ExportNamedDeclaration":
      return statement.declaration ? [statement.declaration] : "declarations";
    case "ExportDefaultDeclaration":
      return executableIf(!INERT_DEFAULT_EXPORTS.has(statement.declaration.type));
    case "TSExportAssignment":
      return executableIf(statement.expression.type !== "Identifier");
    case "TSModuleDeclaration":
      return statement.body?.body ?? "declarations";
    default:
      return "executable";
  }
}
