import { resolve } from "node:path";

/** One entry of an `include`, `exclude` or `workspace` list. */
export interface Pattern {
  /** The absolute path, up to the first part with a wildcard. */
  readonly base: string;
  readonly isGlob: boolean;
  readonly isNegated: boolean;
  /** Whether it stands for this very path. */
  names(path: string): boolean;
  /** Whether it names the path or, unless it is a glob, a folder above it. */
  matches(path: string): boolean;
}

/** Reads entries as Deno does: only `*` and `?` are wildcards, which ignore case and never match a leading dot. */
export function patternsOf(folder: string, entries: readonly string[] = []): Pattern[] {
  return entries.map((entry) => {
    const isNegated = entry.startsWith("!");
    const parts = entry.slice(isNegated ? 1 : 0).split("/");
    const firstWild = parts.findIndex((part) => /[*?]/.test(part));
    const isGlob = firstWild >= 0;
    const base = resolve(folder, (isGlob ? parts.slice(0, firstWild) : parts).join("/"));
    const tail = isGlob ? parts.slice(firstWild).filter(Boolean).map(expressionOf).join("") : "";
    const expression = new RegExp(`^${RegExp.escape(base)}${tail}$`, isGlob ? "i" : "");
    const names = (path: string): boolean => expression.test(path);
    const matches = (path: string): boolean => names(path) || (!isGlob && path.startsWith(`${base}/`));
    return { base, isGlob, isNegated, names, matches };
  });
}

function expressionOf(part: string): string {
  if (part === "**") return "(?:/[^./][^/]*)*";
  const body = part.replace(/[^*?]+/g, RegExp.escape).replaceAll("?", "[^/]").replaceAll("*", "[^/]*");
  return /^[*?]/.test(part) ? `/(?!\\.)${body}` : `/${body}`;
}

/** Whether the last entry that matches a path is not a negation. */
export function isMatched(patterns: readonly Pattern[], path: string): boolean {
  return patterns.findLast(({ matches }) => matches(path))?.isNegated === false;
}
