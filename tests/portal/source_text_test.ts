import assert from "node:assert/strict";
import { readSourceText } from "../../src/portal/source_text.ts";
import { project } from "../project.ts";

Deno.test("a source has the same lines however it was saved", () => {
  for (const text of ["a\n\né\n", "a\n\né", "\ufeffa\r\n\r\né\r\n", "a\r\ré\r"]) {
    using p = project({ "a.ts": text });
    assert.deepEqual(readSourceText(p.root, "a.ts"), { lines: ["a", "", "é"] });
  }
});

Deno.test("the text is left out of a source that is gone, huge, or a link to anything but a source", () => {
  using outside = project({ "key.ts": "secret" });
  using p = project({ ".env": "secret", "real.ts": "code", "huge.ts": "x".repeat(2 ** 21 + 1) });
  const links = { "out.ts": outside.path("key.ts"), "env.ts": ".env", "in.ts": "real.ts" };
  for (const [name, target] of Object.entries(links)) Deno.symlinkSync(target, p.path(name));
  assert.deepEqual(readSourceText(p.root, "in.ts"), { lines: ["code"] });
  for (const [name, reason] of Object.entries({ out: /link/, env: /link/, huge: /2 MiB/, gone: /no longer/ })) {
    assert.match(readSourceText(p.root, `${name}.ts`).omittedBecause, reason);
  }
});
