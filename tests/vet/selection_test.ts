import assert from "node:assert/strict";
import { openLab } from "../../src/vet/lab.ts";
import { selectTests } from "../../src/vet/selection.ts";
import { store } from "./kit.ts";

async function selected(p, options, changed?) {
  await using lab = await openLab({ config: p.config, ...options }, new AbortController().signal);
  const changes = changed && new Map(changed.map((path) => [path, [[1, 1]]]));
  return (await selectTests(lab, changes)).map(({ test, owns }) => `${test} ${owns}`.trim());
}

Deno.test("all tests are the default, which paths and changes narrow", async () => {
  using p = store({ "tests/flow.js": "" }, { include: ["tests/flow.js"] });
  const [cart, flow, stock] = ["tests/cart.test.js src/cart.js", "tests/flow.js", "tests/stock.test.js src/stock.js"];
  assert.deepEqual(await selected(p, {}), [cart, flow, stock]);
  assert.deepEqual(await selected(p, { paths: [p.path("tests/flow.js")] }), [flow]);
  assert.deepEqual(await selected(p, {}, ["src/stock.js", "tests/flow.js"]), [flow, stock]);
  assert.deepEqual(await selected(p, { paths: ["tests/cart.test.js"] }, ["src/stock.js"]), []);
  await assert.rejects(selected(p, { paths: ["nowhere"] }), /No test that Parity runs is at nowhere/);
});

Deno.test("candidates stand alone, and must lie in the project and name a source", async () => {
  using p = store();
  const one = (path, source) => selected(p, { candidates: [{ path, source, text: "" }] });
  assert.deepEqual(await one("./tests/new.js", "src/cart.js"), ["tests/new.js src/cart.js"]);
  await assert.rejects(one("../new.js", "src/cart.js"), /lies outside the project/);
  await assert.rejects(one("new.js", "run.sh"), /"run.sh" is no source/);
  await assert.rejects(one("src/stock.js", "src/cart.js"), /stand in for a source/);
});

Deno.test("a project without tests is an error, not a pass", async () => {
  using p = store();
  Deno.removeSync(p.path("tests"), { recursive: true });
  await assert.rejects(selected(p, {}), /Found no test to vet/);
});
