import assert from "node:assert/strict";
import { readSurvivors } from "../../src/vet/survivors.ts";
import { CART, store } from "./kit.ts";

Deno.test("survivors are those that no test killed, for the present content of the source and the test", async () => {
  const files = { "tests/cart.test.js": "true", "tests/flow.js": "! grep -q 'a - b' src/cart.js" };
  using p = store(files, { include: ["tests/flow.js"] });
  const survivors = () => readSurvivors(p.root).get("src/cart.js")?.map(({ after }) => after);
  assert.equal(survivors(), undefined);
  await p.vet({ paths: Object.keys(files), delta: false });
  assert.deepEqual(survivors(), ["return undefined;"]);
  p.write({ "tests/flow.js": "true" });
  assert.deepEqual(survivors(), ["return a - b;", "return undefined;"]);
  p.write({ "src/cart.js": `\n${CART}` });
  assert.equal(survivors(), undefined);
});
