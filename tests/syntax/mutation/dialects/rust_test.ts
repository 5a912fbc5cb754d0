import assert from "node:assert/strict";
import { changes } from "../kit.ts";

Deno.test("types, patterns, macros' arguments, panics and a file's own tests are left alone", async () => {
  const text = `#[derive(Debug)] enum E { A = 1 }
fn f(a: [u8; 2], p: (u8, u8)) -> T {
    assert!(p.0 > 1);
    log::info!("x");
    let b = g().expect("there");
    match p { (0, 1) => vec![2], _ => panic!("no") }
}
#[cfg(all(test, unix))]
#[allow(unused)]
mod tests { fn helper() -> u8 { 1 + 2 } }
#[cfg(all(not(miri), test))] const B: u8 = 3;
#[test_case(1)] fn each(n: u8) { g(n + 1); }
#[tokio::test] async fn it() { g(true); }
mod more { #![cfg(test)] const A: u8 = 3; }
`;
  assert.deepEqual(await changes("a.rs", text), []);
  assert.deepEqual(await changes("a.rs", "#[cfg(not(test))] const A: u8 = 3;"), ["3 → 2"]);
});

Deno.test("the last expression of each branch is a result, of the declared type", async () => {
  const text = `fn a() -> bool { if x { return y; } g(); if z { p } else { match q { _ if r => s, _ => { t } } } }
fn b() -> Option<u8> { let c = || d; e }
fn c() -> usize { f }
fn d() -> fmt::Result { write!(f, "x") }
fn e() -> T { g }`;
  assert.deepEqual(await changes("a.rs", text, "return-value"), [
    ...["y → !(y)", "p → !(p)", "s → !(s)", "t → !(t)", "e → None", "f → (f) + 1", 'write!(f, "x") → Ok(())'],
  ]);
});

Deno.test("a condition that binds names stays, and a removed statement still compiles", async () => {
  const text = `fn f() { if let Some(a) = b { self.n += a; } while c { g(b"x")?; } h() }`;
  assert.deepEqual(await changes("a.rs", text), [
    ...["self.n += a; → if false { self.n += a; }", "self.n += a → self.n -= a", "c → false"],
    ...['g(b"x")?; → if false { g(b"x")?; }', 'b"x" → b""'],
  ]);
});
