import { equal } from "node:assert/strict";
import { codeKindOf } from "../../src/syntax/executable.ts";

/** Registers one test for each kind, which checks every text listed under it. */
export function testCodeKinds(path, textsByKind) {
  for (const [kind, texts] of Object.entries(textsByKind)) {
    Deno.test(`Each ${kind} sample of ${path} is recognised as such`, async () => {
      for (const text of texts) equal(await codeKindOf(path, text), kind, text);
    });
  }
}
