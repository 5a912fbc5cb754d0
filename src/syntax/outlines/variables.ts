/** Without an underscore only a short word counts: a long one is more likely a key, which must not be stored. */
const UPPER_SNAKE = "[A-Z][A-Z0-9]{0,30}(?:_[A-Z0-9_]{1,60})|[A-Z][A-Z0-9]{1,13}";

/** Each pattern's first group holds names. */
const PATTERNS: readonly RegExp[] = [
  // A string, a struct tag with options, or a variable of a shell or of a template.
  new RegExp(`(?:["'\`]|\\$\\{?)(${UPPER_SNAKE})(?![\\w-]| \\w)`, "g"),
  // The key of a schema.
  new RegExp(`[{,\\n][ \\t]{0,40}(${UPPER_SNAKE})\\??:`, "g"),
  /(?:env|Env|ENV)\??\.([A-Za-z_]\w{0,90})(?![\w(])/g,
  /(?:env|Env|ENV|environ|_SERVER)(?:(?:\.|::)\w{1,12})?!?[([]\s{0,80}["'`]([A-Za-z_]\w{0,90})["'`]/g,
  /\{([^{}]{1,4000})\}\s{0,9}=\s{0,80}(?:process|import\.meta|Deno|Bun)\.env\b/g,
];

/** The names in a text that look like environment variables, in any language. */
export function variablesIn(text: string): string[] {
  const lists = PATTERNS.flatMap((pattern) => [...text.matchAll(pattern)].map(([, list = ""]) => list));
  // In a destructuring list, what follows a name is its alias or its default.
  const names = lists.flatMap((list) =>
    list.split(",").flatMap((item) => /^\s*(\w+)\s*($|[:=])/.exec(item)?.[1] ?? [])
  );
  return [...new Set(names)].sort();
}
