import assert from "node:assert/strict";
import { outcomes } from "../results.ts";
import { observe } from "../sightings.ts";
import { crate } from "./shop.ts";

const manifest = (name) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;

Deno.test("a test depends on what went into its binary, its package's programs and the members that it uses", async () => {
  using p = crate({
    "Cargo.toml": `${manifest("small")}[dependencies]\nmy-base = { path = "base" }\n` +
      '[workspace]\ndefault-members = [".", "base"]\n',
    "src/lib.rs": 'pub const A: &str = include_str!("a b.txt");\npub const B: Option<&str> = option_env!("MODE");\n',
    "src/a b.txt": "",
    "src/main.rs": "fn main() {}",
    "tests/whole.rs": "#[test] fn runs() { my_base::one(); }",
    "base/Cargo.toml": manifest("my-base"),
    "base/build.rs": 'fn main() { println!("cargo:rerun-if-changed=schema\\ncargo::rerun-if-env-changed=LEVEL"); }',
    "base/schema/one.proto": "",
    "base/src/lib.rs": "pub fn one() {}\n#[test] fn fails() { panic!() }",
  });
  const run = await observe(p, { keepGoing: true });
  assert.deepEqual(outcomes(run), { "base/src/lib.rs": "fail", "tests/whole.rs": "pass" });
  const { "base/src/lib.rs": base, "tests/whole.rs": whole } = run.seen;
  assert.ok(["Cargo.lock", ".cargo/config.toml"].every((name) => run.shared.files.includes(name)));
  assert.deepEqual([base.modules, base.traces], [["base/build.rs", "base/src/lib.rs"], ["modules"]]);
  assert.deepEqual(whole.modules, [...base.modules, "src/lib.rs", "src/main.rs", "tests/whole.rs"]);
  assert.deepEqual(whole.files, ["Cargo.toml", "base/Cargo.toml", "base/schema/one.proto", "src/a b.txt"]);
  assert.deepEqual([whole.directories, whole.variables, whole.traces], [["base/schema"], ["LEVEL", "MODE"], [
    "modules",
  ]]);
});
