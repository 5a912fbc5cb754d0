import assert from "node:assert/strict";
import { cart } from "../../generate/kit.ts";
import { serve } from "../client.ts";

Deno.test("vet_tests gives the worst verdict first, with the output of a failure and the surviving faults", async () => {
  const files = { "tests/cart.test.js": "covers=total", "tests/other.test.js": "echo expected 3; exit 1" };
  using p = cart({}, { files, test: { include: ["tests/*.test.js"] } });
  await using server = await serve(p);
  await server.refusal("invalid_arguments", "vet_tests");
  await server.refusal("refused", "vet_tests", { tests: ["src/cart.js"] });

  const input = { tests: ["."], limit: 1 };
  const first = await server.call("vet_tests", input);
  const second = await server.call("vet_tests", { ...input, cursor: first.next_cursor });
  assert.deepEqual([first.passed, first.total, first.verdicts], [false, 2, { reject: 2, flag: 0, accept: 0 }]);
  const [[weak], [failing]] = [first.tests, second.tests];
  assert.deepEqual([weak.owns, weak.mutants.killed], [{ "src/cart.js": "1-2,4" }, 0]);
  assert.ok(weak.survivors.some(({ line, before, after }) => line === 2 && /\+/.test(before) && /-/.test(after)));
  assert.deepEqual([failing.stability, /expected 3/.test(failing.output)], ["failing", true]);

  p.write({ "tests/cart.test.js": "covers=total; grep -q 'a + b' src/cart.js" });
  const { tests } = await server.call("vet_tests", { tests: ["tests"] });
  assert.deepEqual(tests.map(({ verdict }) => verdict), ["reject", "accept"]);
});
