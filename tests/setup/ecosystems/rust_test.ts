import assert from "node:assert/strict";
import { trial } from "../trial.ts";

Deno.test("a workspace runs once, from its top, without the crates that it excludes", async () => {
  const crates = ["a", "b", "out"].map((name) => `${name}/Cargo.toml ${name}/src/x.rs ${name}/tests/x.rs`).join(" ");
  const { runs, owners, structure } = await trial(crates, {
    "Cargo.toml": '[workspace]\nmembers = ["a", "b"]\nexclude = ["out"]',
  });
  assert.deepEqual([runs, structure.test.args], [["cargo in .", "cargo in .", "cargo in out"], ["--workspace"]]);
  assert.equal(owners["b/src/x.rs"], "b/tests/x.rs");
});

Deno.test("a crate with inline tests alone gets a structure", async () => {
  const { runs, structure } = await trial("", {
    "src/tests/a.rs": "#[tokio::test(start_paused = true)]\nasync fn it() {}",
    "Cargo.toml": "[workspace]",
    "src/lib.rs": "#[cfg(test)] mod tests;",
  });
  assert.deepEqual([runs, structure.testFolder, structure.exclude], [["cargo in ."], "tests", ["**/tests"]]);
});

Deno.test("a source with inline tests counts as paired, and the summary says with what", async () => {
  const inline = { "src/lib.rs": "#[test]\nfn it() {}" };
  const summaryOf = async (names) => (await trial(`Cargo.toml src/a.rs ${names}`, inline)).notes[0];
  assert.equal(await summaryOf(""), "Paired 1 of 2 sources in src with inline tests.");
  assert.equal(
    await summaryOf("tests/a.rs"),
    "Paired 2 of 2 sources in src with tests/{dir}/{name}.rs or inline tests.",
  );
});

Deno.test("the tests are cargo's targets: tests.rs is one, and a module is none", async () => {
  const { notes, owners } = await trial("Cargo.toml src/a.rs tests/tests.rs tests/it/main.rs tests/it/a.rs");
  assert.deepEqual(owners, { "src/a.rs": "" });
  assert.match(notes[0], /; 2 tests own no source/);
});

Deno.test("it says what measuring needs, and that documentation tests do not run", async () => {
  const notesOf = async (text) => (await trial("Cargo.toml tests/a.rs", { "src/a.rs": text })).notes.join("\n");
  assert.match(await notesOf("/// ```\n/// a();"), /llvm-tools\n.*cargo test --doc/);
  assert.doesNotMatch(await notesOf("/// Adds."), /--doc/);
});
