import type { CodeKind } from "./code_kind.ts";
import { languageOf } from "./languages/languages.ts";

const MAX_PARSED_CHARACTERS = 2_000_000;

/**
 * Tells whether a source has anything to execute. Every doubt gives `executable`: an unknown language, a syntax error,
 * thousands of levels of nesting, or more than 2,000,000 characters. Whitespace and `.d.ts` files need no parsing.
 */
export async function codeKindOf(path: string, text: string): Promise<CodeKind> {
  if (text.trim() === "") return "blank";
  const language = languageOf(path);
  if (language?.declarationSuffixes?.some((suffix) => path.endsWith(suffix))) return "declarations";
  if (language === undefined || text.length > MAX_PARSED_CHARACTERS) return "executable";
  return await language.codeKind(text, path);
}
