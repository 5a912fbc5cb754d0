import type { Config } from "../config/config.ts";
import { outputExcerpt } from "../generate/output_excerpt.ts";
import { keyRedactor } from "../generate/privacy/keys.ts";

const MAX_CHARACTERS = 2_000;

/** What a runner printed, for an answer. Tests inherit the server's keys, and may print one. */
export function excerptOf(output: string, { generate }: Pick<Config, "generate">): string | undefined {
  return outputExcerpt(output, keyRedactor(generate.apiKeyEnv), MAX_CHARACTERS) || undefined;
}
