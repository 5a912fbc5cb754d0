import assert from "node:assert/strict";
import { findGaps } from "../../src/generate/gaps.ts";
import { runTests } from "../../src/record/run_tests.ts";
import { CART, cart, CHECKS_TWICE } from "./kit.ts";

async function gapsIn(p, ...paths) {
  const [opened, lines] = [p.open(), []];
  const say = (line) => lines.push(line);
  const subjects = [...opened.subjects.values()].filter(({ path }) => paths.length === 0 || paths.includes(path));
  const gaps = await findGaps(opened, subjects, { log: say, notice: say }, new AbortController().signal);
  return { said: lines.join("\n"), gaps: gaps.map(({ path, missed, missedCount }) => [path, missed, missedCount]) };
}

Deno.test("gaps come from a fresh report set, and are measured in the sandbox if that is missing or stale", async () => {
  using p = cart({}, { files: { "src/new.js": CART, "src/index.js": 'export * from "./cart.js";' } });
  const expected = [["src/cart.js", [5, 5], 1], ["src/new.js", undefined, 6]];
  const missing = await gapsIn(p);
  assert.deepEqual(missing.gaps, expected);
  assert.match(missing.said, /No coverage[^]*Measuring 1 test/);
  await runTests({ config: p.config });
  assert.deepEqual(await gapsIn(p), { said: "", gaps: expected });
  p.write({ "tests/cart.test.js": CHECKS_TWICE });
  assert.deepEqual((await gapsIn(p)).gaps[0], ["src/cart.js", [2, 2], 1]);

  p.write({ "tests/cart.test.js": "false" });
  assert.match((await gapsIn(p)).said, /The tests of src\/cart\.js fail in the sandbox/);
  await assert.rejects(gapsIn(p, "src/cart.js"), { hint: /Run "parity test"/ });
  Deno.removeSync(p.path("tests/cart.test.js"));
  await assert.rejects(gapsIn(p), /its structure has no test yet/);
});
