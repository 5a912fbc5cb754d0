import { deepEqual, equal } from "node:assert/strict";
import { declaredLinks } from "../../../src/check/linkers/linkers.ts";

const links = (code, attribute) => declaredLinks(`<?php ${code}`, { linkers: ["php-attribute"], attribute });

Deno.test("Only a file that declares a class suits", async () => {
  deepEqual(await links("class A {}"), []);
  equal(await links("new #[CoversClass(A::class)] class {};"), undefined);
});

Deno.test("Attributes are matched by short name, in any case and through aliases", async () => {
  const code = String.raw`use PHPUnit\Framework\Attributes\CoversClass as Subject; use Other\Thing as CoversClass;
    #[Subject(className: A::class), UsesClass(B::class)] /** Doc. */ #[\X\coversclass(C::class)]
    #[CoversClass(D::class)] final class T {}`;
  deepEqual(await links(code), ["A", "C"]);
});

Deno.test("Attributes of methods and of later classes are not read", async () => {
  deepEqual(
    await links("class T { #[CoversClass(A::class)] function f() {} } #[CoversClass(B::class)] class U {}"),
    [],
  );
});

Deno.test("Another attribute can be chosen", async () => {
  deepEqual(await links("#[Owns(A::class, B::class), CoversClass(C::class)] class T {}", "Shop\\Owns"), ["A", "B"]);
});
