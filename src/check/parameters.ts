import type { RuleEntry } from "../config/config.ts";
import { unquoteBoolean, unquoteNumber } from "../config/schema.ts";
import { unknownKeyWarning } from "../config/spelling.ts";
import { ParityError } from "../system/errors.ts";
import type { Parameter, Rule } from "./rule.ts";

export const PARAMETER_TYPES = {
  number: { read: unquoteNumber, accepts: Number.isFinite, noun: "numeric" },
  boolean: { read: unquoteBoolean, accepts: (value: unknown) => typeof value === "boolean", noun: "true or false" },
  string: { read: (value: unknown) => value, accepts: (value: unknown) => typeof value === "string", noun: "a string" },
  array: { read: (value: unknown) => value, accepts: Array.isArray, noun: "an array" },
} as const;

/** The values that a config entry gives a rule's parameters, or an error that names the first bad one. */
export function validateParameters(
  rule: Rule,
  entry: RuleEntry,
  file: string,
  onWarning?: (message: string) => void,
): Record<string, unknown> {
  const declared = rule.parameters ?? {};
  for (const name of Object.keys(entry.parameters).filter((name) => !Object.hasOwn(declared, name))) {
    onWarning?.(unknownKeyWarning(file, entry.key, name, Object.keys(declared)));
  }
  const hint = `See ${entry.key} in ${file}.`;
  return Object.fromEntries(
    Object.entries(declared).flatMap(([name, parameter]) => {
      const value = PARAMETER_TYPES[parameter.type].read(entry.parameters[name] ?? undefined);
      if (value === undefined) {
        if (parameter.required) throw new ParityError(`Rule '${rule.name}' requires parameter '${name}'`, { hint });
        return [];
      }
      const wanted = unmetDemand(parameter, value);
      if (wanted) throw new ParityError(`Rule '${rule.name}' parameter '${name}' must be ${wanted}`, { hint });
      return [[name, value]];
    }),
  );
}

function unmetDemand({ type, min, max, oneOf }: Parameter, value: unknown): string | undefined {
  if (!PARAMETER_TYPES[type].accepts(value)) return PARAMETER_TYPES[type].noun;
  if (min !== undefined && Number(value) < min) return `at least ${min}`;
  if (max !== undefined && Number(value) > max) return `at most ${max}`;
  if (oneOf && ![value].flat().every((item) => oneOf.includes(item as string))) return `among ${oneOf.join(", ")}`;
  return undefined;
}
