import { deepEqual, equal } from "node:assert/strict";
import { declaredLinks, LINKER_NAMES } from "../../../src/check/linkers/linkers.ts";

const BOTH = "<?php covers(Pest::class); it('a'); #[CoversClass(Attribute::class)] class T {}";

Deno.test("The first suitable linker decides, and Pest comes first by default", async () => {
  deepEqual(LINKER_NAMES, ["pest-covers", "php-attribute"]);
  deepEqual(await declaredLinks(BOTH, { linkers: [] }), ["Pest"]);
  deepEqual(await declaredLinks(BOTH, { linkers: ["php-attribute", "pest-covers"] }), ["Attribute"]);
});

Deno.test("Within a longer list, auto still means both linkers", async () => {
  deepEqual(await declaredLinks("<?php it('a')->covers(A::class);", { linkers: ["auto", "php-attribute"] }), ["A"]);
});

Deno.test("A PHPUnit class whose methods call test() is read by its attributes", async () => {
  const text = "<?php #[CoversClass(A::class)] class T { function f() { test('a'); covers(B::class); } }";
  deepEqual(await declaredLinks(text, { linkers: ["auto"] }), ["A"]);
});

Deno.test("A class that is linked twice is listed once", async () => {
  deepEqual(await declaredLinks("<?php it('a')->covers('A'); it('b')->covers('A');", { linkers: [] }), ["A"]);
});

Deno.test("No linker suits an empty file, or one in another language", async () => {
  equal(await declaredLinks("", { linkers: [] }), undefined);
  equal(await declaredLinks("class A {} it('a', () => covers('A'));", { linkers: [] }), undefined);
});
