import { outputExcerpt } from "../generate/output.ts";
import { keyRedactor } from "../generate/privacy/keys.ts";

const MAX_CHARACTERS = 2_000;

/** What a runner printed, for an answer. Tests inherit the server's keys, and may print one. */
export function excerptOf(output: string): string | undefined {
  return outputExcerpt(output, keyRedactor(), MAX_CHARACTERS) || undefined;
}
