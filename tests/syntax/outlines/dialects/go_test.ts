import { deepEqual } from "node:assert/strict";
import { eachUnit, expectChanges, expectNoUnits, TOP } from "../../outlining.ts";

const FRAME = "package a\nfunc (c *Cart[T]) Add() {\n…\n}\nconst (\nb = 1\n)";

Deno.test("Semicolons and commas are no change in Go, but operators and text are", async () => {
  await expectChanges("a.go", FRAME, [], [["a(b); return c", "a(\nb,\n) // d\nreturn (c)"]]);
  await expectChanges("a.go", FRAME, ["Cart.Add"], [["a++", "a--"], ["a(`b c`)", "a(`b  c`)"], [
    "for a(); ; {}",
    "for ; ; a() {}",
  ]]);
  await expectNoUnits("a.go", [FRAME.replace("…", "a(\nb\n)")]);
});

Deno.test("Directives, a cgo preamble and the output of an example are code", async () => {
  await expectChanges("a.go", "…", TOP, [
    ["//go:build a\n\npackage a", "//go:build b\n\npackage a"],
    [`package a\n// int b = 1;\nimport "C"`, `package a\n// int b = 2;\nimport "C"`],
  ]);
  await expectChanges("a_test.go", "package a\nfunc ExampleB() {\nb()\n// Output:\n// …\n}", ["ExampleB"], [[
    "1",
    "2",
  ]]);
});

Deno.test("A function literal is a unit, named after its variable", async () => {
  deepEqual(await eachUnit("a.go", "package a\nvar f = func() {\n\tb()\n\tc()\n}\n", "entry"), { f: [3, 3] });
});
