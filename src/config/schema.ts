import { ParityError } from "../system/errors.ts";
import { isMapping } from "../system/json.ts";
import { unknownKeyWarning } from "./spelling.ts";
import { keyOf, v } from "./validator.ts";

export const TIMEOUT_MESSAGE = "test.timeout and --timeout must be a positive number of seconds.";

export const QUOTED_NUMBER = /^\s*[-+]?(\d+\.?\d*|\.\d+)\s*$/;

/** Numbers may be quoted. Anything that is not one is left for the caller to refuse. */
export function unquoteNumber(value: unknown): unknown {
  return typeof value === "string" && QUOTED_NUMBER.test(value) ? Number(value) : value;
}

export function unquoteBoolean(value: unknown): unknown {
  return value === "true" || value === "false" ? value === "true" : value;
}

// PHP reads `[]` as an empty mapping, so configs have it.
const anyMapping = v.custom<Record<string, unknown>>(
  (value) => isMapping(value) || (Array.isArray(value) && value.length === 0),
  "a mapping",
);

/** A mapping in which every key may be absent or left empty. */
function section<Entries extends v.ObjectEntries>(entries: Entries): v.GenericSchema<unknown, Section<Entries>> {
  const optional = Object.entries(entries).map(([key, schema]) => [key, v.nullish(schema)]);
  const withoutEmpty = (value: object): object =>
    Object.fromEntries(Object.entries(value).filter(([, v]) => v !== null));
  const schema = v.pipe(anyMapping, v.object(Object.fromEntries(optional)), v.transform(withoutEmpty));
  return { ...schema, sectionEntries: entries } as v.GenericSchema<unknown, Section<Entries>>;
}
type Section<Entries extends v.ObjectEntries> = { [Key in keyof Entries]?: v.InferOutput<Entries[Key]> };

/** In the words of JSON Schema. */
export interface Bounds {
  readonly multipleOf?: 1;
  readonly minimum?: number | undefined;
  readonly exclusiveMinimum?: number;
  readonly maximum?: number | undefined;
}

function numberWithin(bounds: Bounds, expected: string): v.GenericSchema<unknown, number> & { bounds: Bounds } {
  const { multipleOf, minimum = -Infinity, exclusiveMinimum = -Infinity, maximum = Infinity } = bounds;
  const isWithin = (n: number): boolean =>
    n >= minimum && n > exclusiveMinimum && n <= maximum && (!multipleOf || Number.isInteger(n));
  const check = v.custom<number>((value) => Number.isFinite(value) && isWithin(value as number), expected);
  return { ...v.pipe(v.unknown(), v.transform(unquoteNumber), check), bounds };
}

const text = v.string("a string");
const label = v.pipe(v.union([v.string(), v.number()], "a string"), v.transform((value) => String(value)));
const texts = v.pipe(
  v.union([v.string(), v.array(v.string())], "a string or a list of strings"),
  v.transform((value) => [value].flat()),
  v.check((items) => !items.includes(""), "a string that is not empty, or a list of them"),
);
const notEmpty = v.minLength<string[], 1, string>(1, "a string or a list that is not empty");
const someTexts = v.pipe(texts, notEmpty);
/** Matching takes time that grows with a glob's length, and steeply with its stars. */
export function isQuickToMatch(glob: string): boolean {
  return glob.length <= 1000 && glob.split("/").every((part) => part.split(/\*+/).length <= 9);
}

const quickToMatch = v.check<string[], string>(
  (all) => all.every(isQuickToMatch),
  "globs of at most 1,000 characters, with at most 8 stars between two slashes",
);
const patterns = v.pipe(texts, quickToMatch);
const flag = v.pipe(v.unknown(), v.transform(unquoteBoolean), v.boolean("true or false"));
const percent = numberWithin({ minimum: 0, maximum: 100 }, "a number from 0 to 100");
export const WORKERS_WANTED = 'a positive whole number or "cpus"';
const workers = v.union(
  [v.literal("cpus"), numberWithin({ multipleOf: 1, minimum: 1 }, WORKERS_WANTED)],
  WORKERS_WANTED,
);
const grant = v.union([v.boolean(), v.array(label)], "true, false or a list");

const settings = section({
  namespace_roots: v.pipe(anyMapping, v.record(v.string(), text)),
  namespace_separator: text,
  source_extension: someTexts,
  test_extension: someTexts,
  test_prefix: text,
  test_suffix: text,
});

const globs = v.pipe(
  patterns,
  v.transform((all) => all.map((glob) => glob.replace(/^\.\//, "").replace(/\/$/, "/**"))),
);
const globsByName = v.pipe(anyMapping, v.record(v.string(), globs));
const count = numberWithin({ multipleOf: 1, minimum: 1 }, "a positive whole number");
const positive = numberWithin({ exclusiveMinimum: 0 }, "a positive number");

const BACKENDS = ["auto", "bubblewrap", "docker", "podman"] as const;
const sandboxSection = section({
  backend: v.picklist(BACKENDS, "auto, bubblewrap, docker or podman"),
  image: text,
  dockerfile: text,
  memory_mb: count,
  processes: count,
  cpus: positive,
});
/** The name of a back end stands for a mapping with nothing else. */
const sandbox = {
  ...sandboxSection,
  ...v.pipe(
    v.custom(
      (value) => isMapping(value) || BACKENDS.some((name) => name === value),
      `${BACKENDS.join(", ")} or a mapping`,
    ),
    v.transform((value) => isMapping(value) ? value : { backend: value }),
    sandboxSection,
  ),
  shorthands: BACKENDS,
};

// YAML would turn 3.10 into 3.1.
const variableValue = v.pipe(
  v.union([v.string(), v.boolean(), v.pipe(v.number(), v.safeInteger("a string in quotes"))], "a string"),
  v.transform((value) => String(value)),
);

const testEntries = {
  runner: text,
  command: text,
  coverage: text,
  args: v.array(label, "a list"),
  include: patterns,
  cwd: text,
  env: v.pipe(anyMapping, v.record(v.string(), variableValue)),
  timeout: positive,
  workers,
  permissions: section({ read: grant, write: grant, net: grant, env: grant, run: grant, sys: grant, ffi: grant }),
  sandbox,
  retries: numberWithin({ multipleOf: 1, minimum: 0 }, "a whole number, 0 or more"),
  resources: globsByName,
  quarantine: globs,
};

const structure = section({
  name: label,
  paths: section({ source: text, test: text }),
  source_path: text,
  test_path: text,
  file_map: v.pipe(anyMapping, v.record(v.string(), someTexts)),
  test_pattern: v.pipe(patterns, notEmpty),
  exclude: patterns,
  settings,
  test: section(testEntries),
  rules: v.array(v.unknown(), "a list"),
  min_coverage: percent,
  min_matched_coverage: percent,
  enforce_coverage_link: flag,
  enforce_attribute: text,
  linkers: v.array(text, "a list"),
});

const generate = section({
  provider: text,
  model: label,
  command: text,
  base_url: text,
  api_key_env: text,
  token_budget: count,
  max_reply_tokens: count,
  time_limit: positive,
  test_timeout: positive,
  concurrency: count,
});

export const document = section({
  settings,
  coverage_xml: someTexts,
  min_coverage: percent,
  min_matched_coverage: percent,
  min_coverage_global: percent,
  baseline: text,
  test: section({ ...testEntries, reports: text }),
  impact: section({ ignore: globs, always: globs, inputs: globsByName }),
  run: section({ include: globs }),
  generate,
  structure: v.array(structure, "a list"),
});

export type Document = v.InferOutput<typeof document>;
export type StructureDocument = v.InferOutput<typeof structure>;

export function invalidConfig(file: string, problem: string, hint?: string): ParityError {
  return new ParityError(`Invalid ${file}: ${problem}`, { hint });
}

/** Checks the type of every value, and refuses the document with all that are wrong. */
export function validate(file: string, content: unknown): Document {
  const result = v.safeParse(document, content);
  if (result.success) return result.output;
  const problems = result.issues.map(({ path, message, received }) => {
    const found = received === "Array" ? "this list" : received === "Object" ? "a mapping" : received;
    return `${keyOf(path) || "its content"} must be ${message}, not ${found}`;
  });
  const hasBadTimeout = result.issues.some(({ path }) => path?.at(-1)?.key === "timeout");
  throw invalidConfig(file, problems.join("; "), hasBadTimeout ? TIMEOUT_MESSAGE : undefined);
}

/** A warning for each key that the schema does not know. */
export function unknownKeys(file: string, value: unknown, schema: object = document, path = ""): string[] {
  if ("item" in schema && Array.isArray(value)) {
    return value.flatMap((item, index) => unknownKeys(file, item, schema.item as object, `${path}[${index}]`));
  }
  if (!("sectionEntries" in schema) || !isMapping(value)) return [];
  const entries = schema.sectionEntries as Record<string, object>;
  return Object.entries(value).flatMap(([key, inner]) => {
    if (Object.hasOwn(entries, key)) return unknownKeys(file, inner, entries[key], path ? `${path}.${key}` : key);
    // By convention, `x-` keys hold YAML anchors.
    return key.startsWith("x-") ? [] : [unknownKeyWarning(file, path, key, Object.keys(entries))];
  });
}
