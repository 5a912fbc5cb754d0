import type { CodeKind } from "./code_kind.ts";
import { isDeclarationFile, languageOf } from "./languages/languages.ts";
import { MAX_CHARACTERS } from "./limits.ts";

/**
 * Tells whether a source has anything to execute. Every doubt gives `executable`: an unknown language, a syntax error,
 * thousands of levels of nesting, or more than 2,000,000 characters. Whitespace and `.d.ts` files need no parsing.
 */
export async function codeKindOf(path: string, text: string): Promise<CodeKind> {
  if (text.trim() === "") return "blank";
  if (isDeclarationFile(path)) return "declarations";
  const language = languageOf(path);
  if (language === undefined || text.length > MAX_CHARACTERS) return "executable";
  return await language.codeKind(text, path);
}
