import { stripVTControlCharacters } from "node:util";
import type { Redact } from "./privacy/keys.ts";

/** Times and temporary folders, which would make two reports of the same failure differ. */
const PASSING = /^ *(Start at|Duration|cachedir:|rootdir:) .*\n?| in \d+\.\d+s\b| \(?\d+(\.\d+)? ?ms\)?$/gm;

/**
 * What a runner printed, fit for a model. Keys go before it is cut, so that no part of one stays. Runners put the first
 * failure at the start, and a summary at the end.
 */
export function outputExcerpt(output: string, redact: Redact, limit: number): string {
  const text = redact(stripVTControlCharacters(output)).replace(PASSING, "").trim();
  return text.length <= limit ? text : `${text.slice(0, limit / 2)}\n…\n${text.slice(-limit / 2)}`.toWellFormed();
}
