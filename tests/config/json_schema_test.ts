import assert from "node:assert/strict";
import { configSchema } from "../../src/config/json_schema.ts";
import { unknownKeys, validate } from "../../src/config/schema.ts";
import { checkerOf, keysOf } from "./json_schemas.ts";

const VALUES = [null, true, "true", "a", "cpus", "docker", "7", 0, 1, 1.5, -1, 101, [], ["a"], [1], [[]], {}, {
  a: "b",
}];

function isValid(document) {
  try {
    return Boolean(validate("parity.yaml", document)) && unknownKeys("parity.yaml", document).length === 0;
  } catch {
    return false;
  }
}

Deno.test("at every key, the schema accepts what Parity accepts and refuses what it refuses", () => {
  const schema = configSchema({});
  const accepts = checkerOf(schema);
  const documents = keysOf(schema).flatMap(({ path }) =>
    [...VALUES, { a: 1 }, { a: ["b"] }, { "x-a": 1 }].map((value) =>
      path.reduceRight((inner, key) => key === 0 ? [inner] : { [key]: inner }, value)
    )
  );
  assert.ok(documents.length > 2000);
  assert.deepEqual(
    documents.filter((document) => accepts(document) !== isValid(document)).map((one) => JSON.stringify(one)),
    [],
  );
});
