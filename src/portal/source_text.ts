import { extname, join } from "node:path";
import { readText, realPathIfPresent } from "../system/files.ts";
import { isWithin } from "../system/paths.ts";
import type { SourceText } from "./model.ts";

const MAX_SOURCE_MIB = 2;

/** The lines of a source, or why the page must do without them. */
export function readSourceText(root: string, source: string): SourceText {
  const path = realPathIfPresent(join(root, source));
  if (path === undefined) return { omittedBecause: "it no longer exists" };
  // A report is passed around, so a link must not carry a key or an environment file into it.
  if (!isWithin(root, path) || extname(path) !== extname(source)) {
    return { omittedBecause: "it is a link to something other than a source of this project" };
  }
  if (Deno.statSync(path).size > MAX_SOURCE_MIB * 2 ** 20) {
    return { omittedBecause: `it is larger than ${MAX_SOURCE_MIB} MiB` };
  }
  const text = readText(path);
  const lines = text.split(text.includes("\n") ? /\r?\n/ : "\r");
  return { lines: lines.at(-1) === "" ? lines.slice(0, -1) : lines };
}
