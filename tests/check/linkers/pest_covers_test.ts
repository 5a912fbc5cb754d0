import { deepEqual, equal } from "node:assert/strict";
import { declaredLinks } from "../../../src/check/linkers/linkers.ts";

const links = (code) => declaredLinks(`<?php ${code}`, { linkers: ["pest-covers"] });

Deno.test("Each of Pest's test functions makes a file suit, in any case", async () => {
  for (const name of ["it", "test", "describe", "beforeEach", "beforeAll", "IT", "\\test", "it /* note */ "]) {
    deepEqual(await links(`${name}('a');`), [], name);
  }
});

Deno.test("A file without a Pest test does not suit", async () => {
  const files = ["covers(A::class);", "$a->test();", "A::it();", "// it('a');", "class A { function f() { it(); } }"];
  for (const code of files) equal(await links(code), undefined, code);
});

Deno.test("Standalone and chained links are read", async () => {
  const code = `covers([A::class, B::class]);
    describe('a', function () { it('b')->covers(C::class)->group('c')->coversClass(D::class); });
    $test = test('d'); $test->covers(E::class);`;
  deepEqual(await links(code), ["A", "B", "C", "D", "E"]);
});

Deno.test("Lookalikes declare nothing", async () => {
  const code = `// covers(A::class);
    it('covers(B::class)', fn () => scanner()->discovers(C::class) && $policy->covers(D::class));`;
  deepEqual(await links(code), []);
});

Deno.test("A stub class leaves a Pest file suitable", async () => {
  deepEqual(await links("class Stub {} it('a');"), []);
  deepEqual(await links("covers(A::class); #[AllowDynamicProperties] class Stub {} it('a');"), ["A"]);
});

Deno.test("A file whose only link can be an attribute is left to the other linker", async () => {
  equal(await links("function helper() { test(); } #[CoversClass(A::class)] class ATest {}"), undefined);
});
