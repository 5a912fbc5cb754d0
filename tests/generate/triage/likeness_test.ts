import assert from "node:assert/strict";
import { likenessOf } from "../../../src/generate/triage/likeness.ts";

const alike = async (path, ...texts) =>
  new Set(await Promise.all(texts.map((text) => likenessOf({ source: "a", path, text })))).size === 1;

Deno.test("whitespace and comments make no difference, unless they are part of the code", async () => {
  assert.ok(
    await alike("t.py", "def test():\n  assert f(1) == 2\n", "# Why\ndef test( ):\n\n    assert f( 1 )==2  # so\n"),
  );
  assert.ok(await alike("t.ts", "test(() => { f(1); });", "/* a */ test(() => {\n  // b\n  f( 1 );\n});"));
  assert.ok(!await alike("t.py", "assert f() == 'a #b'", "assert f() == 'a  #b'"));
  assert.ok(!await alike("t.py", "for a in b:\n  c()\n  d()\n", "for a in b:\n  c()\nd()\n"));
  assert.ok(!await alike("t.ts", "test(() => { f(1); });", "test(() => { f(2); });"));
  assert.ok(!await alike("t.ts", "cut(1", "cut(2"));
});
