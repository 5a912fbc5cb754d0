import assert from "node:assert/strict";
import { Screen } from "../../../src/generate/privacy/screen.ts";
import { SharedFiles } from "../../../src/generate/privacy/shared_files.ts";
import { project } from "../../project.ts";

const screenOf = (p) => new Screen(new SharedFiles(p.root, String), (text) => text.replace("KEY", "…"));

Deno.test("the words of a private file leave no run, whole or cut short", () => {
  using p = project({ "conf/.env": "DATABASE=hunter2hunter2xyz9\n", "db.py": "url = env['DATABASE']" });
  const output = "\x1b[31mDATABASE: 'hunter2h...2xyz9' != 5 KEY\x1b[0m\n1 failed in 0.03s";
  assert.equal(screenOf(p).pass(output, "assert url == 5"), "DATABASE: '[redacted]...[redacted]' != 5 …\n1 failed");
  for (const test of ["open('conf/.env')", 'import fs from "node:fs"', "Deno.readTextFileSync(a)"]) {
    assert.match(screenOf(p).pass("9zyx2retnuh", test), /^The output is withheld/);
  }
  assert.equal(screenOf(p).pass("failed", "Deno.test('a', f)"), "failed");
});

Deno.test("without private files all output passes, cut to its start and its end", () => {
  using p = project({ "a.py": "" });
  assert.match(screenOf(p).pass(`first${"-".repeat(9_000)}last`, "open(a)"), /^first-{4495}\n…\n-{1496}last$/);
});
