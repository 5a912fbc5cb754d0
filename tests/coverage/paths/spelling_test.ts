import assert from "node:assert/strict";
import { fold, spellingsOf } from "../../../src/coverage/paths/spelling.ts";

Deno.test("paths from any machine fold to one form", () => {
  const forms = {
    ".\\a\\..\\b.c": "b.c",
    "c:\\..\\w\\a.c": "C:/w/a.c",
    "\\\\?\\C:\\w\\a.c": "C:/w/a.c",
    "file:///c:/w/a%20b.c": "C:/w/a b.c",
    "file://localhost/w/C#/a.c": "/w/C#/a.c",
    "file:///w/100%.c": "/w/100%.c",
    "/w/a%20b.c": "/w/a%20b.c",
  };
  assert.deepEqual(Object.keys(forms).map(fold), Object.values(forms));
});

Deno.test("only a relative path is joined to the roots, once for each distinct one", () => {
  assert.deepEqual(spellingsOf("a.c", ["", ".", "/", "c:", "/w/"]), ["a.c", "/a.c", "C:/a.c", "/w/a.c"]);
  assert.deepEqual(spellingsOf("/x/a.c", ["/w"]), ["/x/a.c"]);
});
