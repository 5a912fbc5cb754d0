import { testCodeKinds } from "../code_kinds.ts";

testCodeKinds("A.java", {
  blank: ["/** Doc. */"],
  declarations: [
    "@Deprecated package a;",
    "module a { requires b; }",
    'import b.C; interface A { int B = -(1 + 0x2), D = 1; String C = "c"; boolean E = true; void f(); }',
    "@interface A { int value() default 1; }",
  ],
  executable: [
    "class A {}",
    "enum A { B }",
    "record A(int b) {}",
    "interface A { default void f() {} }",
    "interface A { int B = run(); }",
    "interface A { Object B = 1; }",
    "interface A { class B {} }",
    "interface A {",
  ],
});
