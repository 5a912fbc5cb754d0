import { csharp } from "./csharp.ts";
import { go } from "./go.ts";
import { java } from "./java.ts";
import { javascript } from "./javascript.ts";
import type { Language } from "./language.ts";
import { php } from "./php.ts";
import { python } from "./python.ts";
import { rust } from "./rust.ts";

const LANGUAGES: readonly Language[] = [csharp, go, java, javascript, php, python, rust];

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.some((extension) => path.endsWith(extension)));
}

/** Whether a file only describes types, so that nothing ever runs it. */
export function isDeclarationFile(path: string): boolean {
  return languageOf(path)?.declarationSuffixes?.some((suffix) => path.endsWith(suffix)) ?? false;
}
