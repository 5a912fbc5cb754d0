import { expectChanges, TOP } from "../../outlining.ts";

Deno.test("The bodies of Java's methods and constructors stand apart from fields", async () => {
  await expectChanges("A.java", "class A { A() { … } }", ["A.A"], [[`b("c d");`, `b("c  d");`], [
    "// b\n",
    "// \\u000a b();\n",
  ]]);
  await expectChanges("A.java", "class A { int f() { … } }", [], [["return 1;", "/** b */ return (1);"]]);
  await expectChanges("A.java", "class A { static int b = …; }", TOP, [["1", "2"]]);
});
