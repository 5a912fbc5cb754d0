import assert from "node:assert/strict";
import { group, test } from "../mod.ts";
import { hashBodies } from "../src/suite/fingerprint.ts";

group("A fingerprint", () => {
  const hashesWith = (other: string): Promise<string[]> => hashBodies(['() => { add("a", 1); }', other]);

  test("survives new layout, quotes and comments", { timeout: 60 }, async () => {
    assert.equal(new Set(await hashesWith("function () {\n  // Why.\n  add('a', 1)\n}")).size, 1);
  });

  test("changes with a value", { timeout: 60 }, async () => {
    assert.equal(new Set(await hashesWith('() => { add("a", 2); }')).size, 2);
  });

  test("is part of the record that a case receives", ({ test: { fingerprint, groupPath } }) => {
    assert.match(`${groupPath} ${fingerprint}`, /^A fingerprint [0-9a-f]{16}$/);
  });
});
