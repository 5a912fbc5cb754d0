import assert from "node:assert/strict";
import { readJsonObject } from "../../src/system/json.ts";
import { project } from "../project.ts";

Deno.test("a document is an object, or has no keys, or is refused by name", () => {
  using p = project({ object: '\ufeff{"a":1}', list: "[1]", cut: '{"a":' });
  assert.deepEqual(readJsonObject(p.path("object"), ""), { a: 1 });
  assert.deepEqual(readJsonObject(p.path("list"), ""), {});
  assert.throws(() => readJsonObject(p.path("cut"), "Write it."), {
    message: /^Cannot read .*cut: /,
    hint: "Write it.",
  });
  assert.throws(() => readJsonObject(p.path("gone"), ""), Deno.errors.NotFound);
});
