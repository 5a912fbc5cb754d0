import { unlessMissing } from "./errors.ts";
import { isDirectory } from "./files.ts";
import { isMapping } from "./json.ts";
import { sortedByPath } from "./paths.ts";

// Loaded at first use: most checks hash nothing, and the module costs start-up time.
function digest(algorithm: "sha1" | "sha256", text: string | Uint8Array): string {
  return process.getBuiltinModule("node:crypto").hash(algorithm, text);
}

/** A short, stable file name for a test path. */
export function slugOf(test: string): string {
  return digest("sha1", test).slice(0, 16);
}

/** 96 bits that stand for some content. */
export function shortHash(content: string | Uint8Array): string {
  return digest("sha256", content).slice(0, 24);
}

/** A hash of a JSON value that does not depend on the order of its keys. */
export function fingerprintOf(value: unknown): string {
  const ordered = (_: string, inner: unknown): unknown =>
    isMapping(inner) ? Object.fromEntries(sortedByPath(Object.entries(inner))) : inner;
  return shortHash(JSON.stringify(value, ordered));
}

/** Hashes a file's text, or gives `undefined` if there is no file. Line endings do not count, as git may rewrite them. */
export function contentHash(path: string): string | undefined {
  try {
    return unlessMissing(() => digest("sha256", Deno.readTextFileSync(path).replaceAll("\r\n", "\n")));
  } catch (error) {
    if (isDirectory(path)) return undefined;
    throw error;
  }
}
