import { testCodeKinds } from "../code_kinds.ts";

testCodeKinds("a.rs", {
  blank: ["//! Doc.\n/* note */"],
  declarations: [
    '#![doc = include_str!("a.md")]\npub mod a; pub use a::B; extern crate c;',
    "#[derive(Debug)] struct A { b: u8 } enum C { D } type E = u8; const F: u8 = 1;",
    "mod a { trait B { type C; fn f(); } impl D for E {} }",
    'extern "C" { fn f(); }',
  ],
  executable: [
    "fn f() {}",
    "trait A { fn f() {} }",
    "mod a { impl B { fn f() {} } }",
    "static A: fn() -> u8 = || 1;",
    "static A: B = make!();",
    "make! { a }",
    "make!(a);",
    "macro_rules! a { () => {} }",
    "struct {",
  ],
});
