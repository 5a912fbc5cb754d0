import assert from "node:assert/strict";
import { DESCRIPTIONS } from "../../src/config/descriptions.ts";
import { configSchema } from "../../src/config/json_schema.ts";
import { keysOf } from "./json_schemas.ts";

Deno.test("each key has a description, and each description a key", () => {
  const used = keysOf(configSchema({})).map(({ path, description }) => description ?? `none for ${path.join(".")}`);
  assert.deepEqual(new Set(used), new Set(Object.values(DESCRIPTIONS)));
});
