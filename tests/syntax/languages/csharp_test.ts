import { testCodeKinds } from "../code_kinds.ts";

testCodeKinds("A.cs", {
  blank: ["// note\n#nullable enable\n"],
  declarations: [
    "global using A;\n[assembly: B]",
    "namespace A;\ninterface B { int C { get; set; } void F(); event D E; int this[int a] { get; } }",
    "namespace A { enum B { C = 1 } delegate void D(); }",
    "#if A\nenum B {}\n#elif C\nenum D {}\n#else\nenum E {}\n#endif\n",
  ],
  executable: [
    "class A {}",
    "namespace A { record B(int C); }",
    "interface A { void F() {} }",
    "interface A { int B => 1; }",
    "interface A { static int B { get; } = Run(); }",
    "interface A { static int b = Run(); }",
    "#if A\nenum B {}\n#else\nclass C {}\n#endif\n",
    "Run();",
    "interface {",
  ],
});
