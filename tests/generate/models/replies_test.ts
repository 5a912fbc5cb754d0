import assert from "node:assert/strict";
import { v } from "../../../src/config/validator.ts";
import { codeIn, jsonIn, prose } from "../../../src/generate/models/replies.ts";

Deno.test("a test is the longest fenced block, whole, and with nothing hidden in it", () => {
  assert.equal(codeIn("````py\r\na = '''\r\n```\r\n'''\r\n````\r\nRun:\n```\nls\n```"), "a = '''\n```\n'''\n");
  assert.throws(() => codeIn("```py\nassert cut("), /no fenced code block/);
  assert.throws(() => codeIn("```\na // \u202e b\n```"), /control characters/);
  assert.throws(() => codeIn(`\`\`\`\n${"a".repeat(60_001)}\n\`\`\``), /over 60000/);
});

Deno.test("JSON is found bare, fenced or between remarks, and a wrong key is named", () => {
  const schema = v.object({ a: prose(3) });
  for (const reply of ['{"a":" long"}', 'See {this}:\n```json\n{"a":"long"}\n```', 'So: {"a":"long"}. Done.']) {
    assert.deepEqual(jsonIn(reply, schema), { a: "lon" });
  }
  assert.throws(() => jsonIn('{"a":', schema), /no valid JSON/);
  assert.throws(() => jsonIn('{"a":1}', schema), /a is wrong/);
});

Deno.test("a reply that only ever opens blocks is refused in one pass", () => {
  assert.throws(() => codeIn("```js\n".repeat(170_000)), /no fenced code block/);
});
