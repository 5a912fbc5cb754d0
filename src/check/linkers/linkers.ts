import { readPhpDeclarations } from "../../syntax/php_declarations.ts";
import type { Linker } from "./linker.ts";
import { pestCovers } from "./pest_covers.ts";
import { phpAttribute } from "./php_attribute.ts";

const LINKERS: readonly Linker[] = [pestCovers, phpAttribute];

export const LINKER_NAMES: readonly string[] = LINKERS.map((linker) => linker.name);

/**
 * The full class names that a test declares it covers, each once, as read by the first linker that suits the file;
 * `undefined` if none does. An empty list of linkers, or `auto` within it, stands for all of them.
 */
export async function declaredLinks(
  testText: string,
  options: { linkers: readonly string[]; attribute?: string | undefined },
): Promise<string[] | undefined> {
  const names = options.linkers.length === 0 ? ["auto"] : options.linkers;
  const linkers = names.flatMap((name) => LINKERS.filter((linker) => name === "auto" || name === linker.name));
  const test = await readPhpDeclarations(testText, linkers.flatMap((linker) => linker.callNames));
  for (const linker of linkers) {
    const links = linker.links(test, options.attribute);
    if (links !== undefined) return [...new Set(links)];
  }
  return undefined;
}
