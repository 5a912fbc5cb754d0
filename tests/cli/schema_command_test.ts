import assert from "node:assert/strict";
import { join } from "node:path";
import { readText } from "../../src/system/files.ts";
import { parity } from "../cli.ts";
import { checkerOf } from "../config/json_schemas.ts";
import { REPOSITORY } from "../project.ts";

Deno.test("parity.schema.json is what `parity schema` prints, and knows the runners and providers", async () => {
  const schema = (await parity({ config: "missing.yaml" }, "schema")).json();
  assert.deepEqual(JSON.parse(readText(join(REPOSITORY, "parity.schema.json"))), schema);
  const accepts = checkerOf(schema);
  assert.ok(accepts({ structure: [{ test: { runner: "go" } }], generate: { provider: "openai" } }));
  assert.ok(!accepts({ structure: [{ test: { runner: "og" } }] }));
  assert.ok(!accepts({ generate: { provider: "opneai" } }));
});
