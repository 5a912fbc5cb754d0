import { equal, notEqual } from "node:assert/strict";
import { familyOf } from "../../../src/syntax/languages/families.ts";

Deno.test("Files that can load each other share a family, and other files have none", () => {
  equal(familyOf("a/b.kt"), familyOf("C.java"));
  equal(familyOf("a.h"), familyOf("a.CPP"));
  notEqual(familyOf("a.rb"), familyOf("a.sh"));
  for (const path of ["a.md", "a.c/README", "c"]) equal(familyOf(path), undefined);
});
