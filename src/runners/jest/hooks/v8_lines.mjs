// @ts-check
// Gives Jest's V8 converter the same input as Jest does, but loads each script and source map once.
/** @import { SourceLines } from "../../javascript/hooks/types.ts" */
/** @import { Converter, Transform, V8Entry, V8Script } from "./types.ts" */
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { linesOfFile } from "../../javascript/hooks/lines.mjs";

/** @type {Map<string, { converter: Converter, seen: Map<string, SourceLines[]> }>} */
const scripts = new Map();

/** @type {(url: string, transform: Transform | undefined, require: NodeJS.Require) => Promise<Converter>} */
const load = async (url, transform, require) => {
  const mapPath = transform?.sourceMapPath;
  const sources = mapPath && existsSync(mapPath)
    ? {
      originalSource: transform.originalCode,
      source: transform.code,
      sourceMap: { sourcemap: { file: url, ...JSON.parse(readFileSync(mapPath, "utf8")) } },
    }
    : { source: readFileSync(url, "utf8") };
  const converter = require("v8-to-istanbul")(url, transform?.wrapperLength ?? 0, sources);
  await converter.load();
  return converter;
};

/** @type {(script: V8Script, transform: Transform | undefined, require: NodeJS.Require) => Promise<SourceLines[]>} */
const convert = async ({ url, functions }, transform, require) => {
  const id = `${url}\0${transform?.sourceMapPath}\0${transform?.wrapperLength}`;
  const script = scripts.get(id) ?? { converter: await load(url, transform, require), seen: new Map() };
  scripts.set(id, script);
  // Most tests only import a script, and so run the same parts of it.
  const parts = functions.flatMap(({ ranges }) =>
    ranges.flatMap(({ startOffset, endOffset, count }) => [startOffset, endOffset, Math.sign(count)])
  );
  const key = createHash("sha256").update(Uint32Array.from(parts)).digest("base64");
  const { converter, seen } = script;
  let sources = seen.get(key);
  if (!sources) {
    // A new converter starts with every line executed.
    for (const { source } of converter.covSources) for (const line of source.lines) line.count = 1;
    Object.assign(converter, { branches: {}, functions: {} });
    converter.applyCoverage(functions);
    sources = Object.values(converter.toIstanbul()).map(linesOfFile);
    seen.set(key, sources);
  }
  return sources;
};

/**
 * The lines of one test, or `undefined` where two scripts share a source and need Jest's own merge.
 * @type {(entries: readonly V8Entry[], require: NodeJS.Require) => Promise<SourceLines[] | undefined>}
 */
export const v8Lines = async (entries, require) => {
  const transforms = new Map(entries.map(({ result, codeTransformResult }) => [result.url, codeTransformResult]));
  /** @type {{ result: V8Script[] }} */
  const merged = require("@bcoe/v8-coverage").mergeProcessCovs([{ result: entries.map(({ result }) => result) }]);
  const sources = [];
  for (const script of merged.result) sources.push(...await convert(script, transforms.get(script.url), require));
  return new Set(sources.map(({ path }) => path)).size === sources.length ? sources : undefined;
};
