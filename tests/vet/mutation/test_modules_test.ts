import assert from "node:assert/strict";
import { isTestModule } from "../../../src/vet/mutation/test_modules.ts";
import { project } from "../../project.ts";

Deno.test("a Rust file is for tests if it, or a module above it, is declared under cfg(test)", async () => {
  using p = project({
    "src/lib.rs": "#[cfg(test)]\n// Shared.\n#[macro_use]\npub(crate) mod kit;\nmod cart;\n" +
      "#[cfg(test)] mod clock;\n#[cfg(not(test))] mod clock;",
    "src/main.rs": "mod lib;",
    "src/cart.rs": "#[cfg(test)] mod tests;\nmod tax;",
    "src/kit/mod.rs": "mod deep;",
  });
  const forTests = ["kit/mod.rs", "kit/deep.rs", "cart/tests.rs"];
  for (const name of [...forTests, "lib.rs", "cart.rs", "cart/tax.rs", "clock.rs", "stray.rs", "kit.js"]) {
    assert.equal(await isTestModule(p.path(`src/${name}`)), forTests.includes(name), name);
  }
});
