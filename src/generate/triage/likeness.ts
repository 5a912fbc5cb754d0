import { outlineOf } from "../../syntax/outline.ts";
import { fingerprintOf } from "../../system/hashes.ts";
import type { Candidate } from "../../vet/options.ts";

/** Equal for two tests of one source that differ only in whitespace and comments. Strings and indentation count. */
export async function likenessOf({ source, path, text }: Candidate): Promise<string> {
  const { units } = await outlineOf(path, text);
  return fingerprintOf([source, units.length > 0 ? units.map(({ code }) => code) : text]);
}
