import { expectChanges, TOP } from "../../outlining.ts";

Deno.test("The bodies of C#'s methods and accessors stand apart, but not that one is an iterator", async () => {
  await expectChanges("A.cs", "class A { B F() => …; }", ["A.F"], [[`$"{a} "`, `$"{a}  "`], ["' '", "'\t'"]]);
  await expectChanges("A.cs", "class A { int P { get { return …; } } }", ["A.P"], [["1", "2"]]);
  await expectChanges("A.cs", "class A { B F() { … } }", TOP, [["return c;", "yield return c;"]]);
  await expectChanges("A.cs", "class A { B F() { … } }", [], [["return c;", "/* d */ return (c);"]]);
});
