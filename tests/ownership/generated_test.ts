import assert from "node:assert/strict";
import { loadConfig } from "../../src/config/load.ts";
import { generatedAfter, isGeneratedTest } from "../../src/ownership/generated.ts";
import { discoverSources } from "../../src/ownership/sources.ts";
import { project } from "../project.ts";

Deno.test("a generated test owns its source alone, with no config, and is never a source", () => {
  const tests = ["src/cart_parity_gen_1_test.ts", "src/cart_parity_gen_2.test.ts"];
  const files = ["src/cart.ts", "src/cart_test.ts", "src/cart_x.ts", "src/gone_parity_gen_1.test.ts", ...tests];
  using p = project({
    "parity.yaml": {
      settings: { source_extension: ".ts", test_suffix: "_test" },
      structure: [{ paths: { source: "src", test: "src" } }],
    },
    ...Object.fromEntries(files.map((path) => [path, ""])),
  });
  const former = "src/cart_x_parity_gen_1_test.ts";
  const [{ sources }] = discoverSources(loadConfig(p), { formerPaths: [former] });
  assert.deepEqual(sources.map(({ path, owners }) => [path, owners]), [
    ["src/cart.ts", ["src/cart_test.ts", ...tests]],
    ["src/cart_x.ts", []],
  ]);
  assert.ok(sources[1].candidates.includes(former));
});

Deno.test("the mark follows the source's name, and counts only in the name of a script", () => {
  assert.equal(generatedAfter("t/test_t.py", "t", 3), "t/test_t_parity_gen_3.py");
  assert.equal(generatedAfter("t/tests.py", "t", 3), undefined);
  assert.deepEqual(["a_parity_gen_1/b.py", "a_parity_gen_1.php", "a_parity_gen_.py"].filter(isGeneratedTest), []);
});
