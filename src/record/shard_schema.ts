import { keyOf, v } from "../config/validator.ts";
import { LIMITS } from "../coverage/limits.ts";
import { isPlainPath } from "../coverage/report_set_manifest.ts";
import { EDGE_ORIGINS, type EdgeKind, OUTCOMES } from "../store/run.ts";
import { OUTLINE_VERSION } from "../syntax/outline.ts";
import { MAX_SHARDS } from "./options.ts";
import type { ShardFile } from "./shard_file.ts";

const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const text = v.pipe(v.string(), v.excludes("\0"));
const texts = v.array(text);
/** `merge` hashes each of these files, so none may lie outside the project. */
const path = v.pipe(v.string(), v.maxLength(LIMITS.pathLength), v.check(isPlainPath));
const count = whole(0, LIMITS.lineNumber);
const span = v.tuple([count, count]);

const lines = v.custom<number[]>((all) =>
  Array.isArray(all) && all.length % 2 === 0 &&
  all.every((line, index) => Number.isInteger(line) && line >= (all[index - 1] ?? 1) && line <= LIMITS.lineNumber)
);
const linesByPath = v.array(
  v.tuple([path, v.object({ executableCount: count, executable: v.optional(lines), covered: lines })]),
);

// Strict, so that a key which a later release adds cannot be dropped unseen.
const unit = v.strictObject({
  ...{ name: v.string(), parent: v.number(), code: text, layout: text, codeLines: lines },
  ...{ head: span, body: span, statements: span, entry: v.optional(span) },
});
const outline = v.union([
  v.strictObject({
    version: v.literal(OUTLINE_VERSION),
    units: v.pipe(
      v.array(unit),
      v.everyItem(({ parent }, index, all) => index ? parent < index && parent in all : parent === -1),
    ),
    ...{ isCoarse: v.boolean(), types: text, variables: texts, traits: texts, isOpen: v.boolean() },
    references: v.record(v.string(), v.array(v.string())),
  }),
  // Nothing reads more of an outline that another release made.
  v.object({ version: v.pipe(v.number(), v.notValue(OUTLINE_VERSION)) }),
]);

const evidence = v.strictObject({
  edges: v.record(v.picklist(Object.keys(EDGE_ORIGINS) as EdgeKind[]), texts),
  lines: linesByPath,
  entered: v.exactOptional(v.array(v.tuple([text, lines]))),
  facts: v.exactOptional(texts),
  always: v.optional(v.string()),
});

const run = v.strictObject({
  ...{ runId: text, part: count, environment: text },
  results: v.array(v.object({
    ...{ test: path, status: v.picklist(OUTCOMES), durationMs: v.pipe(v.number(), v.finite()), suite: text },
    ...{ inputs: v.optional(text), evidence: v.optional(evidence) },
  })),
  seen: v.object({
    states: v.array(v.tuple([text, text])),
    outlines: v.array(v.tuple([text, outline])),
    listings: v.array(
      v.object({ suite: text, tests: v.array(path), loaded: v.optional(texts), unloaded: v.optional(linesByPath) }),
    ),
  }),
});

const schema = v.object({
  ...{ index: whole(1, MAX_SHARDS), count: whole(1, MAX_SHARDS), split: text, settings: text },
  suites: v.array(v.object({
    ...{ fingerprint: text, tests: v.array(path), unloaded: linesByPath },
    lines: v.array(v.tuple([path, v.nullable(linesByPath)])),
  })),
  runs: v.array(run),
});

/** A shard that came from another machine, checked whole; or the key of the first value that Parity cannot have written. */
export function parseShard(content: unknown): ShardFile | string {
  const parsed = v.safeParse(schema, content, { abortEarly: true });
  if (!parsed.success) return keyOf(parsed.issues[0].path);
  return parsed.output.index > parsed.output.count ? "index" : parsed.output;
}
