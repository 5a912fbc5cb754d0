import { closedMapping, type JsonSchema, QUOTABLE_BOOLEAN, quotableNumber } from "../config/json_schema.ts";
import type { Parameter } from "./rule.ts";
import { BUILT_IN_RULES } from "./rules/rules.ts";

/** The JSON Schema of one item of `rules`. Any other name may be a plugin's. */
export function rulesSchema(): JsonSchema {
  const withParameters = BUILT_IN_RULES.map(({ name, parameters = {} }) => {
    const entries = Object.entries<Parameter>(parameters);
    const required = entries.filter(([, { required }]) => required).map(([key]) => key);
    return [name, { ...closedMapping(entries.map(([key, parameter]) => [key, schemaOf(parameter)])), required }];
  });
  const name = { anyOf: [{ enum: BUILT_IN_RULES.map(({ name }) => name) }, { type: "string" }] };
  return { anyOf: [name, { type: "object", properties: Object.fromEntries(withParameters) }] };
}

function schemaOf({ type, min, max, oneOf }: Parameter): JsonSchema {
  if (type === "number") return quotableNumber({ minimum: min, maximum: max });
  if (type === "boolean") return QUOTABLE_BOOLEAN;
  return type === "array" ? { type, items: { enum: oneOf } } : { type, enum: oneOf };
}
