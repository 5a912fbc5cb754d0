import { DESCRIPTIONS } from "./descriptions.ts";
import { type Bounds, document, QUOTED_NUMBER } from "./schema.ts";

export type JsonSchema = Readonly<Record<string, unknown>>;

/** The parts of a valibot schema that say what it takes, and those that `schema.ts` adds. */
interface Validator {
  readonly type: string;
  readonly sectionEntries?: Readonly<Record<string, Validator>>;
  readonly shorthands?: readonly string[];
  readonly bounds?: Bounds;
  readonly pipe?: readonly Validator[];
  readonly options?: readonly unknown[];
  readonly literal?: unknown;
  readonly item?: Validator;
  readonly value?: Validator;
}

/** PHP reads `[]` as an empty mapping, and a key that is left empty is null. */
const MAPPING = { type: ["object", "array", "null"], maxItems: 0 };
export const QUOTABLE_BOOLEAN = { type: ["boolean", "string"], pattern: "^(true|false)$" };

export function quotableNumber(bounds: Bounds): JsonSchema {
  return { type: ["number", "string"], pattern: QUOTED_NUMBER.source, ...bounds };
}

/** The JSON Schema of `parity.yaml`. `refinements` add, by key, what the tables of higher layers know. */
export function configSchema(refinements: Readonly<Record<string, JsonSchema>>): JsonSchema {
  const convert = (validator: Validator, path: string): JsonSchema => {
    const { sectionEntries, shorthands, bounds, pipe, options = [] } = validator;
    if (sectionEntries) {
      const mapping = closedMapping(
        Object.entries(sectionEntries).map(([key, inner]) => {
          // A structure's blocks are those of the top level.
          const name = `${path}.${key}`.replace(/^\.|^structure\.(?=(test|settings)\.)/, "");
          return [key, { description: DESCRIPTIONS[name], ...orEmpty(convert(inner, name)), ...refinements[name] }];
        }),
      );
      return shorthands ? { anyOf: [{ enum: shorthands }, { ...mapping, type: "object" }] } : mapping;
    }
    if (bounds) return quotableNumber(bounds);
    const last = pipe?.at(-1);
    if (last?.type === "record") return { ...MAPPING, additionalProperties: convert(last.value!, path) };
    if (last?.type === "boolean") return QUOTABLE_BOOLEAN;
    if (last?.type === "safe_integer") return { type: "integer" };
    switch (validator.type) {
      case "union":
        return {
          anyOf: options.map((option) => convert(option as Validator, path)),
          ...last?.type === "min_length" && { minItems: 1 },
        };
      case "picklist":
        return { enum: options };
      case "literal":
        return { enum: [validator.literal] };
      case "array":
        return { type: "array", items: convert(validator.item!, path) };
      case "unknown":
        return {};
      default:
        return { type: validator.type };
    }
  };
  return { $schema: "http://json-schema.org/draft-07/schema#", title: "parity.yaml", ...convert(document, "") };
}

/** An editor marks the unknown keys that Parity warns of. */
export function closedMapping(properties: readonly (readonly [string, JsonSchema])[]): JsonSchema {
  const open = { patternProperties: { "^x-": {} }, additionalProperties: false };
  return { ...MAPPING, properties: Object.fromEntries(properties), ...open };
}

function orEmpty(schema: JsonSchema): JsonSchema {
  if (Array.isArray(schema.anyOf)) return { ...schema, anyOf: [...schema.anyOf, { type: "null" }] };
  if (Array.isArray(schema.enum)) return { enum: [...schema.enum, null] };
  return { ...schema, type: [...new Set([schema.type, "null"].flat())] };
}
