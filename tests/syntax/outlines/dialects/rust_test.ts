import { expectChanges, TOP } from "../../outlining.ts";

Deno.test("The body of a Rust function stands apart, unless the compiler may use it", async () => {
  const frame = "impl Sum for Cart { fn add() { … } }";
  await expectChanges("a.rs", frame, [], [["a(b)", "a(b,) // c\n"]]);
  await expectChanges("a.rs", frame, ["Cart.add"], [["a", "a;"], ["let (a) = b;", "let (a,) = b;"], [
    "m!(a && b)",
    "m!(a & &b)",
  ]]);
  await expectChanges("a.rs", frame, TOP, [["impl A { const B: u8 = 1; }", "impl A { const B: u8 = 2; }"]]);
  await expectChanges("a.rs", "const fn f() -> u8 { … }", TOP, [["1", "2"]]);
  await expectChanges("a.rs", "macro_rules! m { () => { … } }", TOP, [["1", "2"]]);
});

Deno.test("Docs are code if they hold an example, or if a macro reads them", async () => {
  await expectChanges("a.rs", "/// ```\n/// a(…);\n/// ```\nfn a() {}", TOP, [["1", "2"]]);
  await expectChanges("a.rs", "/// ```\n/// ```\nfn a() {}\n/// …\nfn b() {}", [], [["One", "Two"]]);
  await expectChanges("a.rs", "/// …\n#[derive(Debug, Parser)]\nstruct A;", TOP, [["One", "Two"]]);
});
