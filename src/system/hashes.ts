import { unlessMissing } from "./errors.ts";

// Loaded at first use: most checks hash nothing, and the module costs start-up time.
function digest(algorithm: "sha1" | "sha256", text: string): string {
  return process.getBuiltinModule("node:crypto").hash(algorithm, text);
}

/** A short, stable file name for a test path. */
export function slugOf(test: string): string {
  return digest("sha1", test).slice(0, 16);
}

/** Hashes a file's text, or gives `undefined` if it is missing. Line endings do not count, as git may rewrite them. */
export function contentHash(path: string): string | undefined {
  return unlessMissing(() => digest("sha256", Deno.readTextFileSync(path).replaceAll("\r\n", "\n")));
}
