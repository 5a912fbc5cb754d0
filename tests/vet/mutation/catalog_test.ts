import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Catalog, describe, mutated } from "../../../src/vet/mutation/catalog.ts";
import { project } from "../../project.ts";
import { CART } from "../kit.ts";

Deno.test("ids outlive a move, a BOM and CRLF, and the bytes around a mutant stay as they are", async () => {
  const latin = Buffer.from(`// é\n${CART}`, "latin1");
  const ids = [];
  for (const content of [CART, `\ufeff\r\n${CART.replaceAll("\n", "\r\n")}`, latin]) {
    using p = project({ "a.js": content });
    const { text, mutants, encode } = await new Catalog(p.root).fileOf("a.js");
    const expected = Buffer.from(content).toString("latin1").replace("a + b", "a - b");
    assert.equal(Buffer.from(encode(mutated(text, mutants[0]))).toString("latin1"), expected);
    ids.push(mutants.map(({ id }) => id));
  }
  assert.deepEqual(ids.slice(1), [ids[0], ids[0]]);
});

Deno.test("an owner meets what it executes in its source, and another test only functions", async () => {
  const text = "const A = 5;\nfunction f(n) {\n  return g(\n    7,\n  );\n}\nfunction h() {\n  return 7;\n}\n";
  using p = project({ "a.js": text, "b.rs": "", "own.js": "if (import.meta.vitest) {\n  f(1);\n}\n" });
  const lines = { covered: [1, 3], executable: [1, 3, 8, 8] };
  const covered = new Map(["a.js", "b.rs", "own.js"].map((path) => [path, lines]));
  const linesMet = async (owns) => (await new Catalog(p.root).executedBy(covered, owns)).map(({ line }) => line);
  assert.deepEqual(await linesMet(["a.js", "b.rs", "own.js", "unloaded.js"]), [1, 3, 4]);
  assert.deepEqual(await linesMet([]), [3, 4]);
});

Deno.test("Rust tests in a file of their own meet the code that they call, and not their own helpers", async () => {
  const code = "fn f() -> u8 { 1 }\n";
  using p = project({ "lib.rs": `${code}#[cfg(test)] mod tests;`, "tests.rs": code });
  const covered = new Map(["lib.rs", "tests.rs"].map((path) => [path, { covered: [1, 1] }]));
  const met = await new Catalog(p.root).executedBy(covered, ["tests.rs"]);
  assert.deepEqual(new Set(met.map(({ source }) => source)), new Set(["lib.rs"]));
});

Deno.test("twin lines get different ids, and a long mutant is shown on one line, where it differs", async () => {
  const long = `${"first".repeat(30)}\n    .second`;
  using p = project({ "a.js": `f(() => {\n  g(1);\n  g(1);\n  use(${long} ||\n    third);\n});\n` });
  const { text, mutants } = await new Catalog(p.root).fileOf("a.js");
  assert.equal(new Set(mutants.map(({ id }) => id)).size, mutants.length);
  const { before, after, line } = describe(text, mutants.find(({ replacement }) => /second &&/.test(replacement)));
  assert.equal(line, 5);
  assert.match(before, /^….*first \.second \|\| third\);$/);
  assert.match(after, /second && third\);$/);
});
