import { Ajv } from "npm:ajv@8.21.0";

/** An independent validator, which also refuses a schema that is not sound. */
export function checkerOf(schema) {
  return new Ajv({ allowUnionTypes: true, strictTypes: false }).compile(JSON.parse(JSON.stringify(schema)));
}

/** Every key of a schema, at any depth. A list's item is the step 0. */
export function keysOf({ properties = {}, items, anyOf = [] }, above = []) {
  return [
    ...Object.entries(properties).flatMap(([key, inner]) => {
      const path = [...above, key];
      return [{ path, description: inner.description }, ...keysOf(inner, path)];
    }),
    ...items ? keysOf(items, [...above, 0]) : [],
    ...anyOf.flatMap((option) => keysOf(option, above)),
  ];
}
