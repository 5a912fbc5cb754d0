import { SourceMap } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { unlessMissing } from "../../system/errors.ts";
import { entriesOf, readText } from "../../system/files.ts";
import type { V8Function } from "../javascript/hooks/types.ts";

/** Gives the line of the source for an offset in the code that ran. */
type Locator = (offset: number) => number | undefined;

const INLINE_MAP = /\/\/# sourceMappingURL=data:application\/json;base64,(\S+)(?![^]*sourceMappingURL)/;

/** Gives `undefined` if there is none, or Deno's cache is damaged. */
function inlineMapOf(code: string): SourceMap | undefined {
  try {
    return new SourceMap(JSON.parse(atob(code.match(INLINE_MAP)?.[1] ?? "")));
  } catch {
    return undefined;
  }
}

/** For each local module that ran, by absolute path: where its functions that ran begin, in the code that ran. */
export function readProfiles(folder: string): Map<string, number[]> {
  const modules = new Map<string, number[]>();
  for (const { name } of entriesOf(folder).filter(({ name }) => name.endsWith(".json"))) {
    const { url, functions }: { url: string; functions: V8Function[] } = JSON.parse(readText(join(folder, name)));
    if (!url.startsWith("file:") || url.includes("/node_modules/")) continue;
    const path = fileURLToPath(url);
    const ran = functions.slice(1).flatMap(({ ranges: [whole] }) => whole?.count ? [whole.startOffset] : []);
    modules.set(path, [...modules.get(path) ?? [], ...ran]);
  }
  return modules;
}

/**
 * Finds the lines of functions. Deno's LCOV has no record of a function without a name, and gives 0 to a line that
 * ran only in part.
 */
export class FunctionLines {
  readonly #emitted: string;
  readonly #locators = new Map<string, Locator | undefined>();

  /** Takes the folder in which Deno keeps transpiled code. */
  constructor(emitted: string) {
    this.#emitted = emitted;
  }

  /** Gives `undefined` if any of them cannot be placed. */
  of(path: string, offsets: readonly number[]): number[] | undefined {
    if (offsets.length === 0) return [];
    const locate = this.#locators.getOrInsertComputed(path, () => this.#locator(path));
    const lines = offsets.map((offset) => locate?.(offset));
    return lines.every((line) => line !== undefined)
      ? [...new Set(lines)].sort((left, right) => left - right)
      : undefined;
  }

  #locator(path: string): Locator | undefined {
    const isPlain = /\.m?js$/.test(path);
    // A drive becomes a folder.
    const emitted = join(this.#emitted, "file", `${path.replace(/^(\w):/, "$1")}.js`);
    const code = unlessMissing(() => readText(isPlain ? path : emitted));
    const map = isPlain ? undefined : inlineMapOf(code ?? "");
    if (code === undefined || (!isPlain && !map)) return undefined;
    const starts = [0, ...code.matchAll(/\n/g).map(({ index }) => index + 1)];
    const known = new Map<number, number | undefined>();
    return (offset) =>
      known.getOrInsertComputed(offset, () => {
        const row = starts.findLastIndex((start) => start <= offset);
        const { originalLine }: { originalLine?: number } = map?.findEntry(row, offset - starts[row]!) ??
          { originalLine: row };
        return originalLine === undefined ? undefined : originalLine + 1;
      });
  }
}
