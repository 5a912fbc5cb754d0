import { stripVTControlCharacters } from "node:util";
import { keyRedactor } from "../generate/privacy/keys.ts";

const MAX_CHARACTERS = 2_000;

/**
 * What a runner printed, fit for a model: tests inherit the server's keys, and may print one. Runners put the first
 * failure at the start, and a summary at the end.
 */
export function excerptOf(output: string): string | undefined {
  const text = keyRedactor()(stripVTControlCharacters(output)).trim();
  if (text.length <= MAX_CHARACTERS) return text || undefined;
  return `${text.slice(0, MAX_CHARACTERS / 2)}\n…\n${text.slice(-MAX_CHARACTERS / 2)}`.toWellFormed();
}
